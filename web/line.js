// The line to the board. It notices when the line is dead, redials, and says where the caller was.

const PROTOCOL = 'wordhall.1';
const NORMAL_CLOSURE = 1000;
/** The server refuses long messages, so a paste goes in pieces. */
const MESSAGE_BYTES = 1024;
/** The server sends something every 5 seconds. */
const SILENCE_MS = 12_000;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 15_000;
/** About ten minutes' worth. */
const MOST_REDIALS = 50;
const STORAGE_KEY = `wordhall ${location.pathname}`;

/** The last call's `key`, the `place` in it, and whether it `isGuest`. It outlasts a reload where storage is allowed. */
function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY)) ?? {};
  } catch {
    return {};
  }
}

/** `page` gives `columns()`, and hears of `data`, `news`, each `state`, a `newCall` and a `notice` for the caller. */
export function openLine(page) {
  let last = recall();
  let socket;
  let timer;
  let redials = 0;
  let isWaiting = false;
  let hasLoggedIn = false;

  function remember(facts) {
    last = { ...last, ...facts };
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(last));
    } catch {
      // Then only a reload starts afresh.
    }
  }

  function after(milliseconds, action) {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  function letGo() {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lost() {
    letGo();
    if (redials >= MOST_REDIALS) return page.state('unanswered');
    page.state('redialing');
    isWaiting = true;
    // Pages that lost the board together should not all come back together.
    const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** redials++) * (0.5 + Math.random() / 2);
    after(wait, redialIfSeen);
  }

  /** A game's clock would run again, so a page that nobody is looking at waits. */
  function redialIfSeen() {
    if (isWaiting && !document.hidden) dial();
  }

  async function collectCookie(ticket) {
    const headers = { 'Wordhall-Ticket': ticket };
    const answer = await fetch('login', { method: 'POST', headers, keepalive: true }).catch(() => undefined);
    if (!answer?.ok) page.notice('The browser could not keep your login.');
  }

  function hear(news) {
    // Only a line that lasts until its first beat counts as mended.
    if (Object.keys(news).length === 0) redials = 0;
    if (news.call && news.call !== last.key) {
      if (last.isGuest) page.notice('Your call as a guest has ended. This is a new one.');
      hasLoggedIn = false;
      remember({ key: news.call, isGuest: false });
      page.newCall();
    }
    if (news.ticket) {
      hasLoggedIn = true;
      void collectCookie(news.ticket);
    }
    if ('place' in news) remember({ place: news.place, isGuest: !hasLoggedIn });
    page.news(news);
  }

  function dial() {
    if (socket) letGo();
    isWaiting = false;
    const url = new URL('ws', location.href);
    url.search = new URLSearchParams({ columns: page.columns(), resume: last.place ?? '' });
    const protocols = last.key ? [PROTOCOL, `call.${last.key}`] : [PROTOCOL];
    socket = new WebSocket(url.href.replace(/^http/, 'ws'), protocols);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      page.state('online');
      reportColumns();
    };
    socket.onmessage = ({ data }) => {
      after(SILENCE_MS, lost);
      if (typeof data === 'string') hear(JSON.parse(data));
      else page.data(new Uint8Array(data));
    };
    socket.onclose = ({ code }) => {
      if (code !== NORMAL_CLOSURE) return lost();
      letGo();
      remember({ key: undefined, isGuest: false });
      page.state('ended');
    };
    after(SILENCE_MS, lost);
  }

  function reportColumns() {
    if (socket.readyState === WebSocket.OPEN) socket.send(String(page.columns()));
  }

  function send(text) {
    if (socket.readyState !== WebSocket.OPEN) return;
    const bytes = new TextEncoder().encode(text);
    for (let at = 0; at < bytes.length; at += MESSAGE_BYTES)
      socket.send(bytes.subarray(at, at + MESSAGE_BYTES));
  }

  function callAgain() {
    redials = 0;
    page.state('dialing');
    dial();
  }

  document.addEventListener('visibilitychange', redialIfSeen);
  addEventListener('online', redialIfSeen);
  dial();
  return { send, reportColumns, callAgain };
}
