// This script posts a form in the background and puts the new page in, so that a
// tablet keeps its keyboard and its place. Every page also works without it.
// It is written for Safari 12, and knows no rule of a game and no word.
(function () {
  'use strict';
  const FIELD = 'input[name=text0]';
  // A second tap is ignored if it is within so many pixels and milliseconds of a tap that changed the page.
  const SAME_PLACE = 24, DOUBLE_TAP = 1000;
  // Taps wait only behind a move that is answered within so many milliseconds, and only so many of them.
  // Any others come from a player who is tapping about, because nothing happens.
  const PATIENCE = 1500, MOST_WAITING = 3;
  const find = (selector, within) => (within || document).querySelector(selector);
  const findAll = (selector, within) => Array.from((within || document).querySelectorAll(selector));
  const on = (type, listener) => document.addEventListener(type, listener);
  let request = null;
  // While posting, a move awaits its page. What the player does meanwhile waits for its turn.
  let posting = false, postedAt = 0, waiting = [];
  let timer = 0;
  let lastPage = '';
  let lastTap = {x: 0, y: 0, until: 0};
  // report is about the field of a test: its last text, whether the program still lacks that, and the last exchange.
  const report = {text: null, isDue: false, time: 0, request: null};
  document.documentElement.className = 'scripted';

  function stopLoading() {
    clearTimeout(timer);
    if (request) request.abort();
  }

  function newRequest(method) {
    const opened = new XMLHttpRequest();
    opened.open(method, '/');
    // Before version 15, Safari does not name the type of a form by itself.
    if (method === 'POST') opened.setRequestHeader('Content-Type', 'application/x-www-form-urlencoded');
    opened.timeout = 8000;
    return opened;
  }

  // sight is the part of the page that can be seen. An on-screen keyboard or a zoom with two fingers
  // shrinks only the visual viewport, which Safari 12 does not have.
  function sight() {
    return window.visualViewport || {offsetTop: 0, offsetLeft: 0, width: window.innerWidth, height: window.innerHeight};
  }

  function showLost(isLost) {
    const lost = find('#lost'), seen = sight();
    lost.hidden = !isLost;
    Object.assign(lost.style, {top: seen.offsetTop + 'px', left: seen.offsetLeft + 'px', width: seen.width + 'px'});
  }

  // load posts a move or, given none, fetches the page. It tries until the program answers.
  // The program counts a move once, however often it is sent.
  function load(move) {
    stopLoading();
    request = newRequest(move ? 'POST' : 'GET');
    request.onerror = request.ontimeout = () => {
      showLost(true);
      timer = setTimeout(load, PATIENCE, move);
    };
    request.onload = () => {
      const fresh = new DOMParser().parseFromString(request.responseText, 'text/html');
      if (!find('#page', fresh)) return request.onerror();
      showLost(false);
      const wasSlow = performance.now() >= postedAt + PATIENCE; // as any move is that had to be sent again
      if (wasSlow || waiting.length > MOST_WAITING || taskOf(fresh) !== taskOf(document)) waiting = [];
      if (move || request.responseText !== lastPage) show(fresh, move);
      lastPage = request.responseText;
      lastTap.until = Math.min(lastTap.until, performance.now() + DOUBLE_TAP);
      posting = false;
      followIfLive();
      while (waiting.length && !posting) waiting.shift()();
    };
    request.send(move);
  }

  // reportTyping puts what a pupil types on their paper, and finds out when the test is over. It never touches the field.
  // Only a text that has changed is sent, so that a forgotten tab cannot overwrite a newer answer.
  function reportTyping() {
    const field = find('.kept ' + FIELD), token = tokenOf(document);
    if (!field || posting || report.request) return;
    if (field.value !== (report.text === null ? field.defaultValue : report.text)) report.isDue = true;
    report.text = field.value;
    if (!report.isDue && performance.now() < report.time + 2000) return;
    const post = new URLSearchParams({page: token, do: 'keep'});
    if (report.isDue) post.append(field.name, report.text);
    report.request = newRequest('POST');
    report.request.onloadend = () => {
      const status = report.request.status;
      report.request = null;
      report.time = performance.now();
      if (posting || token !== tokenOf(document)) return;
      showLost(status === 0);
      if (status) report.isDue = false;
      // The page stays until the program has all that was typed, and can say that it came too late.
      if (status && status !== 204 && field.value === report.text) load(null);
    };
    report.request.send(post.toString());
  }

  function tokenOf(page) {
    return (find('[name=page]', page) || {}).value;
  }

  // taskOf names what a page asks. A tap that was meant for one task must not answer another.
  function taskOf(page) {
    return find('#page', page).dataset.scene + findAll('h2', page).map(heading => heading.textContent);
  }

  function followIfLive() {
    if (find('#page.live')) timer = setTimeout(load, 2000, null);
  }

  function show(fresh, move) {
    const page = find('#page'), next = find('#page', fresh);
    const field = find(FIELD), twin = find(FIELD, next);
    const isNewScene = page.dataset.scene !== next.dataset.scene;
    const isNewForm = tokenOf(fresh) !== tokenOf(document);
    const scroll = window.pageYOffset;
    const focused = document.activeElement;
    document.title = fresh.title;
    if (isNewForm) Object.assign(report, {text: null, isDue: false});
    if (field && twin && pathOf(field) === pathOf(twin)) {
      graft(field, twin);
      // Letters that were typed while a move was on its way are not meant for the next word.
      if (isNewForm) field.value = twin.value;
      find('#said').textContent = field.getAttribute('aria-label');
    } else {
      page.replaceWith(next);
      find('#said').textContent = '';
    }
    const target = (!isNewScene && successorOf(focused, move)) || findAll('[autofocus]').find(e => e.getClientRects().length);
    if (isNewScene) window.scrollTo(0, 0);
    if (target) target.focus();
    if (!isNewScene) window.scrollTo(0, scroll);
    keepFieldInSight();
  }

  // successorOf returns the new page's copy of a control that is to keep the focus:
  // a select, or a button of a page that has changed by itself.
  function successorOf(control, move) {
    if (control.nodeName === 'SELECT') return find('[name=' + control.name + ']');
    return !move && control.name === 'do' && find('[name=do][value="' + control.value + '"]');
  }

  function pathOf(node) {
    return node.id === 'page' ? '' : pathOf(node.parentNode) + ' ' + node.nodeName;
  }

  // graft gives node and its ancestors the attributes and neighbours that twin and its
  // ancestors have. The node never leaves the document, as it would lose the keyboard.
  function graft(node, twin) {
    Array.from(node.attributes).forEach(a => twin.hasAttribute(a.name) || node.removeAttribute(a.name));
    Array.from(twin.attributes).forEach(a => node.getAttribute(a.name) === a.value || node.setAttribute(a.name, a.value));
    if (node.id === 'page') return;
    Array.from(node.parentNode.childNodes).forEach(other => other === node || other.remove());
    while (twin.previousSibling) node.before(twin.parentNode.firstChild);
    while (twin.nextSibling) node.after(twin.parentNode.lastChild);
    graft(node.parentNode, twin.parentNode);
  }

  // keepFieldInSight scrolls as little as it takes to show the field and, if there is room, the news above it.
  function keepFieldInSight() {
    const field = find(FIELD);
    if (document.activeElement !== field) return;
    const seen = sight();
    const newsTop = (find('main .banner') || field).getBoundingClientRect().top - seen.offsetTop;
    const fieldBottom = field.getBoundingClientRect().bottom + 4 - seen.offsetTop;
    window.scrollBy(0, Math.max(fieldBottom - seen.height, Math.min(newsTop, 0)));
  }

  function press(button) {
    if (!button) return;
    posting = true;
    postedAt = performance.now();
    const move = new URLSearchParams();
    findAll('input, select', button.form).forEach(input => move.append(input.name, input.value));
    move.append(button.name, button.value);
    load(move.toString());
  }

  // nameOf tells a button from the others of its page, in a way that holds for the next page too.
  function nameOf(button) {
    return button.parentNode.className + ' ' + (find('span', button) || button).textContent;
  }

  function tap(button, event) {
    lastTap = {x: event.clientX, y: event.clientY, until: Infinity};
    if (!posting) return press(button);
    waiting.push(() => press(findAll('button[name=do]').find(other => nameOf(other) === nameOf(button))));
  }

  function choose(name, value) {
    if (posting) return waiting.push(() => choose(name, value));
    const select = find('[name=' + name + ']');
    if (!select) return;
    select.value = value;
    press(find('.apply'));
  }

  // ignoreSecondTap keeps the second half of a double tap from pressing anything, and from moving the focus.
  // A click that comes from the keyboard has no detail.
  function ignoreSecondTap(event) {
    const at = event.changedTouches ? event.changedTouches[0] : event.detail && event;
    if (at && performance.now() < lastTap.until && Math.hypot(at.clientX - lastTap.x, at.clientY - lastTap.y) < SAME_PLACE) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  ['touchend', 'mousedown', 'click'].forEach(type => on(type, ignoreSecondTap));

  // Enter in a field clicks the first button of its form, and so comes here too.
  on('click', event => {
    const button = event.target.closest('button[name=do]'), field = find(FIELD);
    if (!button) return;
    event.preventDefault();
    if (button.dataset.types) {
      field.setRangeText(button.dataset.types, field.selectionStart, field.selectionEnd, 'end');
      field.focus();
      return;
    }
    if (!find('#lost').hidden) return;
    if (event.detail) {
      tap(button, event);
    } else if (!posting) {
      press(button);
    }
  });
  // A button must not take the focus from the field.
  on('mousedown', event => {
    if (event.target.closest('button') && document.activeElement === find(FIELD)) event.preventDefault();
  });
  // A live page must not replace a button between its press and its release, or the click is lost.
  ['touchstart', 'mousedown'].forEach(type => on(type, () => {
    if (posting) return;
    stopLoading();
    followIfLive();
  }));
  on('change', event => {
    if (event.target.nodeName === 'SELECT' && find('.apply')) choose(event.target.name, event.target.value);
  });
  on('DOMContentLoaded', followIfLive);
  setInterval(reportTyping, 400);
})();
