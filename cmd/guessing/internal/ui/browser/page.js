// This script posts a form in the background and puts the new page in, so that a
// tablet keeps its keyboard and its place. Every page also works without it.
// It is written for Safari 12, and knows no rule of a game and no word.
(function () {
  'use strict';
  const FIELD = 'input[name=text0]';
  const find = (selector, within) => (within || document).querySelector(selector);
  let request = null; // the last one that was sent
  let posting = false; // whether a move still awaits its page
  let timer = 0;
  let lastPage = '';
  let lastTapY = -1;
  document.documentElement.className = 'scripted';

  // load posts a move or, given none, fetches the page. It tries until the program answers.
  // The program counts a move once, however often it is sent.
  function load(move) {
    clearTimeout(timer);
    if (request) request.abort();
    request = new XMLHttpRequest();
    request.open(move ? 'POST' : 'GET', '/');
    request.timeout = 8000;
    request.onerror = request.ontimeout = () => {
      find('#lost').hidden = false;
      timer = setTimeout(load, 1500, move);
    };
    request.onload = () => {
      const fresh = new DOMParser().parseFromString(request.responseText, 'text/html');
      if (!find('#page', fresh)) return request.onerror();
      find('#lost').hidden = true;
      posting = false;
      if (move || request.responseText !== lastPage) show(fresh, move);
      lastPage = request.responseText;
      followIfLive();
    };
    request.send(move);
  }

  function followIfLive() {
    if (find('#page.live')) timer = setTimeout(load, 2000, null);
  }

  function show(fresh, move) {
    const page = find('#page'), next = find('#page', fresh);
    const field = find(FIELD), twin = find(FIELD, next);
    const isNewScene = page.dataset.scene !== next.dataset.scene;
    const scroll = isNewScene ? 0 : window.pageYOffset;
    const focused = document.activeElement;
    document.title = fresh.title;
    if (field && twin && pathOf(field) === pathOf(twin)) {
      const sent = (move && move.get(field.name)) || '';
      const typedSince = field.value.startsWith(sent) ? field.value.slice(sent.length) : '';
      graft(field, twin);
      field.value = twin.value + typedSince;
      find('#said').textContent = field.getAttribute('aria-label');
    } else {
      page.replaceWith(next);
      find('#said').textContent = '';
    }
    const sameButton = !move && focused.name === 'do' && find('[name=do][value="' + focused.value + '"]');
    const candidates = sameButton ? [sameButton] : Array.from(document.querySelectorAll('[autofocus]'));
    const target = candidates.find(element => element.getClientRects().length > 0);
    if (target) target.focus();
    window.scrollTo(0, scroll);
    keepNewsInSight();
    if (isNewScene) moveAsideFromTap(find('.result .main'));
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

  function keepNewsInSight() {
    const news = find('main .banner'), field = find(FIELD);
    if (!news || !field || document.activeElement !== field) return;
    const hiddenBelow = Math.max(0, field.getBoundingClientRect().bottom + 4 - window.innerHeight);
    window.scrollBy(0, Math.min(hiddenBelow, news.getBoundingClientRect().top));
  }

  // A child's second tap must not land on the main button of the result that the first has brought.
  function moveAsideFromTap(button) {
    const top = button ? button.getBoundingClientRect().top : NaN;
    if (top - 20 < lastTapY && lastTapY < top + 80) button.parentNode.style.marginTop = lastTapY - top + 32 + 'px';
  }

  function press(button) {
    if (posting) return;
    posting = true;
    const move = new URLSearchParams();
    Array.from(button.form.querySelectorAll('input, select')).forEach(input => move.append(input.name, input.value));
    move.append(button.name, button.value);
    load(move);
  }

  // Enter in a field clicks the first button of its form, and so comes here too.
  document.addEventListener('click', event => {
    const button = event.target.closest('button[name=do]'), field = find(FIELD);
    if (!button) return;
    event.preventDefault();
    lastTapY = event.detail ? event.clientY : -1;
    if (!button.dataset.types) return press(button);
    field.setRangeText(button.dataset.types, field.selectionStart, field.selectionEnd, 'end');
    field.focus();
  });
  // A button must not take the focus from the field.
  document.addEventListener('mousedown', event => {
    if (event.target.closest('button') && document.activeElement === find(FIELD)) event.preventDefault();
  });
  document.addEventListener('change', event => {
    if (event.target.nodeName === 'SELECT' && find('.apply')) press(find('.apply'));
  });
  document.addEventListener('DOMContentLoaded', followIfLive);
})();
