// Plain http has no share sheet, so there the page's own link to WhatsApp stays in its place.
const absent = "share" in navigator ? ".to-whatsapp" : "[data-shares]:not([data-copies])";
for (const each of document.querySelectorAll(absent)) each.remove();
