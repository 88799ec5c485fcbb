// Tells a browser older than iOS 15 or Chrome 90 why the page will not work. Such a browser may know no modules and no
// modern syntax, so this is a classic script in ES5. templates/site/old_browser.html gives it its words.
(function () {
  /** @param {string} property @param {string} value */
  function knows(property, value) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(property, value));
  }

  // aspect-ratio came in Safari 15 and Chrome 88; then "clip" tells Chrome 90 from 88, and lab() lets Safari 15 through.
  if (knows("aspect-ratio", "1") && (knows("overflow", "clip") || knows("color", "lab(0% 0 0)"))) return;

  var script = document.getElementById("old-browser-words");
  if (!script) return;
  var notice = document.createElement("div");
  notice.id = "old-browser";
  notice.setAttribute("role", "alert");
  // The page's own styles may be beyond this browser too.
  notice.style.cssText =
    "position:fixed;top:0;left:0;right:0;z-index:1000;padding:20px;background:#fff;color:#000;font:20px/1.4 sans-serif";
  notice.textContent = script.getAttribute("data-message");

  var close = document.createElement("button");
  close.style.cssText =
    "display:block;margin-top:16px;padding:12px 20px;border:1px solid;background:#fff;color:#000;font:inherit";
  close.textContent = script.getAttribute("data-close");
  close.onclick = function () {
    document.body.removeChild(notice);
  };
  notice.appendChild(close);
  document.body.appendChild(notice);
})();
