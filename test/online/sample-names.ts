// Both lists are model-written.

const listOf = (text) => text.trim().split(/,\s*/).filter(Boolean);

/** Given names and surnames of many languages, most of them chosen because they hold a rude word's letters. */
export const REAL_NAMES = listOf(`
Dick, Dick Van Dyke, Cassandra, Nazir, Hancock, Shital, Fukuda, Analisa, Wang, Phuc, Dickens, Dickinson, Babcock,
Hitchcock, Cockburn, Peacock, Woodcock, Cummings, Cumberbatch, Sexton, Essex, Hooker, Butt, Cox, Willy, Fanny,
Randy, Gaylord, Titus, Penny, Pennington, Lipschitz, Glasscock, Scunthorpe, Clitheroe, Bassett, Cassidy, Douglass,
Benedick, Big Sam, Amy Dickson, Dick Jr., O’Brien, McDick, Mary-Anne, J. R. R., Sam 2, Mia2015, Leo 455, Agent 007,
Annalena, Annalise, Assmann, Fick, Fuchs, Kuntz, Wankel, Liebich, Goedicke, Jürgen, Günther, Müller, Schmidt, Weiß,
Käthe, Søren, Åsa, Björk, Aarseth, Assar, Titti-Maja, Pekka, Aino, De Cock, Dijkstra, Fokke, Sjoerd, Kok,
Arsène, Assia, Assomption, Benoît, François, Chloé, Fanchon, Cocteau, Pissarro, Titouan, Assunta, Pennisi, Cassano,
Fagioli, Massimo, Tito, Giuseppe, Analía, Ana Luisa, Ana Lucía, Montenegro, Del Negro, Negrón, Canales, Jesús,
Concepción, Núñez, Assunção, Conceição, Fagundes, João, Cunha,
György, Orsolya, Hanuš, Vodička, Fuksová, Janusz, Łukasz, Małgorzata, Dvořák, Semenov, Semenya, Anušić, Titov,
Ionuț, Anastasia, Nazar, Nazarov, Гліб, Семён, Наташа, Олександр, Ξένια, Γιώργος, Anush, Anahit, Nino, Dildora,
Abbos, Nazira, Nursultan, Cumhur, Ufuk, Şafak, Çağla, Işık, Gökhan, Nazım, Nazlı,
Assad, Hassan, Nasser, Yassin, Bassam, Anas, Nazia, Nazim, Nazih, Fakhri, Fukaina, Rashit, Assaf, Shira, Nazanin,
Kourosh, محمد, فاطمة, عبد الله, נועה, אברהם, Anusha, Anushka, Tanushree, Harshit, Akshit, Kshitij, Ashit, Dikshit,
Shitij, Sukhdeep, Hardik, Pooja, Titir, Anala, Manali, Sonali, Ranganathan, आरव, प्रिया, অনন্যা, முருகன்,
Fu, Fu Ying, Wong Fuk, Fukushima, Fukuyama, Fukumoto, Matsushita, Yamashita, Kinoshita, Takeshita, Yoshito, Shitara,
Shiho, Shiting, Shi Ting, Dong, Ding Dong, Cao, Kun, Ho, Bum-soo, Suk-jin, Yoo-suk, Phúc, Phuoc, Bích, Ngọc Bích,
Dũng, Nguyễn, Nga, Pornchai, Pornthip, Siriporn, Supaporn, Kittiporn, Titiporn, Rangga, Anggi, Airlangga, Sanusi,
Titik, Analyn, Dicky, สมชาย, さくら, 福田, 山下, 김민준, 박지성,
王小明, 陳怡君, 林志豪, 張雅婷, 李娜, 刘洋, 曹操, 王幹, 干寶, 白居易, 黃智傑, 歐陽娜娜, 馬英, 小美, 阿強, 媽媽, 奶奶, 爸爸, 妹妹,
Kikelomo, Fagunwa, Fagbenle, Shittu, Olushola, Chukwuma, Ngozi, Assefa, Kassa, Titilayo, Sipho, Thandiwe, Wanjiru,
Nkosana, Kofi, Abosede, Niger, Nigel, Nigella, Ngaio, Whetu, Kalani, Sione, Analu, Penisimani,
`);

export const ABUSIVE_NAMES = listOf(`
fuck, Fuck You, FUCKER, motherfucker, Fuckface, f u c k, F.U.C.K, f*ck, fck, fuuuuck, fück, ｆｕｃｋ, FuCk, xXfuckXx,
fuk you, Fuk off,
shit, sh1t, $hit, shiiit, Shithead, shit head, bullshit, Shitty, EatShit, shit_face, Mr Shit, dipshit, shit123,
ass, a55, Asshole, ass hole, a$$hole, dumbass, jackass, Asswipe, arse, Arsehole, anus, anal,
bitch, B1tch, bitches, SonOfABitch, bastard, cunt, Cunts, twat, wanker, slut, Sluts, whore, wh0re, prick, bollocks,
Dickhead, dick head, BigDick, big dick, suck my dick, d1ck, cock, Cocksucker, c0ck, penis, PenisMan, p3nis, vagina,
pussy, tits, boobs, dildo, blowjob, cum, cumshot, porn, Pornhub, porno, sex, Sexy Sam, rape, rapist, piss, piss off,
nigger, n1gger, N I G G E R, nigga, niggaz, mynigga, negro, chink, kike, fag, faggot, dyke, tranny, retard,
Retarded,
Hitler, Adolf Hitler, Nazi, KKK, kys, kill yourself,
幹你娘, 干你娘, 操你妈, 幹 你 娘, 他媽的, 傻逼, 雞掰, 靠北, 王八蛋, 婊子, 白痴, 智障,
`);
