/** What the build takes from its environment. */
interface ImportMetaEnv {
  /** The server of a static copy's online tables. */
  readonly ABRA_ZOO_SERVER?: string;
  /** The game's public address, for shared links and their preview. */
  readonly ABRA_ZOO_SITE?: string;
}
