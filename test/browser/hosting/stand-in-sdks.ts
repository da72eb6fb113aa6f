// Stand-ins for the portals' SDKs, written from their documentation. Each runs in the page, notes every call in
// `portal.calls`, and notes each breach of the portal's rules in `portal.breaches`. A test drives ads by `portal.ad`.
// `portal.rooms` lists the rooms that the game reported, with null for each that it left.

function createPortal({ fault, loaded }) {
  const portal = { calls: [], breaches: [], rooms: [], ad: null, isStarted: false };
  window.portal = portal;
  const isPlaying = () => portal.calls.findLast((call) => call.startsWith('gameplay')) === 'gameplayStart';
  const isAllowed = {
    init: () => portal.calls.length === 0,
    gameplayStart: () => portal.calls.includes(loaded) && !isPlaying(),
    gameplayStop: isPlaying,
    ad: () => portal.calls.includes(loaded) && !isPlaying(),
  };
  portal.note = (name) => {
    const isInOrder = (isAllowed[name] ?? (() => !portal.calls.includes(name)))();
    if (!isInOrder || portal.ad || (name !== 'init' && !portal.isStarted)) portal.breaches.push(name);
    portal.calls.push(name);
    if (fault === 'throws' && name !== 'init') throw new Error('The SDK is broken.');
  };
  portal.init = async () => {
    portal.note('init');
    await new Promise((resolve) => {
      portal.finishStarting = resolve;
      if (fault !== 'never starts') setTimeout(resolve);
    });
    portal.isStarted = true;
    if (fault === 'rejects') throw new Error('The SDK did not start.');
  };
  portal.openAd = (start, finish) => {
    portal.note('ad');
    const end = () => {
      portal.ad = null;
      finish();
    };
    if (fault === 'rejects') end();
    else portal.ad = { start, end };
  };
  portal.noting = (...names) => Object.fromEntries(names.map((name) => [name, () => portal.note(name)]));
  return portal;
}

function poki(portal, { invitation = {} }) {
  window.PokiSDK = {
    init: portal.init,
    movePill: (topPercent, topPixels) =>
      Object.assign(portal, { pillTop: (topPercent / 100) * innerHeight + topPixels }),
    getURLParam: (name) => invitation[name] ?? '',
    shareableURL: async (parameters) => `https://portal.test/game?${new URLSearchParams(parameters)}`,
    ...portal.noting('gameLoadingFinished', 'gameplayStart', 'gameplayStop'),
    commercialBreak: (onStart) => new Promise((resolve) => portal.openAd(onStart, resolve)),
  };
}

function crazygames(
  portal,
  { fault, locale = 'en-US', invitation = {}, isInstantMultiplayer = false, disableChat = false, username = null },
) {
  // The data module reads once, and rewrites everything on each change.
  const items = new Map(JSON.parse(localStorage.getItem('portal-data') ?? '[]'));
  const data = (use) => {
    if (fault === 'throws') throw { code: 'dataModuleDisabled' };
    return use();
  };
  const change = (make) => {
    data(make);
    localStorage.setItem('portal-data', JSON.stringify([...items]));
  };
  const throttled = (name) => {
    let last = -Infinity;
    return () => {
      if (performance.now() - last < 1000) return;
      last = performance.now();
      portal.note(name);
    };
  };
  const SDK = {
    init: portal.init,
    environment: fault === 'is disabled' ? 'disabled' : 'crazygames',
    user: {
      systemInfo: { locale },
      isUserAccountAvailable: true,
      getUser: async () => data(() => username && { username }),
      addAuthListener: (listener) => Object.assign(portal, { logIn: listener }),
    },
    game: {
      ...portal.noting('loadingStart', 'loadingStop', 'happytime'),
      gameplayStart: throttled('gameplayStart'),
      gameplayStop: throttled('gameplayStop'),
      isInstantMultiplayer,
      getInviteParam: (name) => invitation[name] ?? null,
      inviteLink: (parameters) => `https://portal.test/game?${new URLSearchParams(parameters)}`,
      updateRoom: (room) => portal.rooms.push(room),
      leftRoom: () => (portal.rooms.at(-1) ? portal.rooms.push(null) : portal.breaches.push('leftRoom')),
      addJoinRoomListener: (listener) => Object.assign(portal, { acceptInvitation: listener }),
      settings: { muteAudio: false, disableChat },
      addSettingsChangeListener: (listener) => Object.assign(portal, { changeSettings: listener }),
    },
    ad: { requestAd: (_, { adStarted, adFinished }) => portal.openAd(adStarted, adFinished) },
    data: {
      getItem: (key) => data(() => items.get(key) ?? null),
      setItem: (key, text) => change(() => items.set(key, text)),
      removeItem: (key) => change(() => items.delete(key)),
    },
  };
  window.CrazyGames = { SDK };
}

export const SDKS = {
  poki: { url: 'https://game-cdn.poki.com/scripts/v2/poki-sdk.js', loaded: 'gameLoadingFinished', install: poki },
  crazygames: { url: 'https://sdk.crazygames.com/crazygames-sdk-v3.js', loaded: 'loadingStop', install: crazygames },
};

export function scriptOf(name, options) {
  const { install, loaded } = SDKS[name];
  const given = JSON.stringify({ ...options, loaded });
  return `(${install})((${createPortal})(${given}), ${given});`;
}
