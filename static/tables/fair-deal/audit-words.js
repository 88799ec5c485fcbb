import { inPageLanguage } from "../../site/language.js";

const english = {
  objections: {
    no_lock: "The server dealt the cards without locking the shuffle, so it could have chosen them.",
    other_seat:
      "You are shown in another seat than the one that was locked. If another player has not signed in on this device, tell the organiser.",
    other_play: "The server took back or changed a move that it had shown you. Your receipt keeps what you saw first.",
    other_hand: "The server changed your cards in the middle of a deal. Your receipt keeps those that you saw first.",
  },
  keyChanged: "The site's signing key is not the one that this browser knew. Ask the organiser why it changed.",
  noStorage:
    "This browser's storage is full or turned off, so your receipt lasts only while this page is open. Play on, do not reload, and save the file when the match ends.",

  inShort: {
    checking: "Checking",
    waiting: "Awaiting the archive",
    verified: "Verified",
    reservations: "Verified, with reservations",
    objected: "Your browser has doubts",
    changed: "The site's key has changed",
    fault: "A fault was found",
  },
  checking: "Your browser is checking the deals…",
  notYet: "The archive is not out yet",
  notYetBecause: "In a duplicate round it comes when the last table ends. This page will then check it by itself.",
  notFetched: "The archive could not be fetched",
  willRetry: "Your receipt is kept, and this page will try again.",
  otherArchive: "The server sent an archive that does not have this match.",
  otherResult: "The table showed another score or winner than the signed archive has.",
  objected: "The archive adds up, but your browser has doubts",
  agrees: "Your browser dealt the cards again. The archive agrees with all that you were shown.",
  noReceipt: "Your browser dealt the cards again, and the play and the scores agree. It has no receipt of this match.",
  cameLater: "This device did not contribute to the shuffle. If you sat down on another, check there too.",
  didNotResign:
    "The server says that you resigned, but this device did not ask to. If you did not on another, tell the organiser.",
  notKept: "This browser could not store the receipt or the archive. Save the file before you leave the page.",
};

/** @type {typeof english} */
const turkish = {
  objections: {
    no_lock: "Sunucu kartları desteyi kilitlemeden dağıttı; kartları kendisi seçmiş olabilir.",
    other_seat:
      "Kilitlenen yerinizden başka bir yerde görünüyorsunuz. Bu cihazda başka bir oyuncu giriş yapmadıysa düzenleyiciye haber verin.",
    other_play: "Sunucu size gösterdiği bir hamleyi geri aldı ya da değiştirdi. Makbuzunuzda ilk gördüğünüz duruyor.",
    other_hand: "Sunucu dağıtımın ortasında kartlarınızı değiştirdi. Makbuzunuzda ilk gördükleriniz duruyor.",
  },
  keyChanged: "Sitenin imza anahtarı, bu tarayıcının tanıdığı anahtar değil. Neden değiştiğini düzenleyiciye sorun.",
  noStorage:
    "Bu tarayıcının depolama alanı dolu ya da kapalı; makbuzunuz yalnızca bu sayfa açıkken durur. Oyuna devam edin, sayfayı yenilemeyin ve maç bitince dosyayı kaydedin.",

  inShort: {
    checking: "Denetleniyor",
    waiting: "Arşiv bekleniyor",
    verified: "Doğrulandı",
    reservations: "Çekincelerle doğrulandı",
    objected: "Tarayıcınızın itirazı var",
    changed: "Sitenin anahtarı değişti",
    fault: "Tutarsızlık bulundu",
  },
  checking: "Tarayıcınız dağıtımları denetliyor…",
  notYet: "Arşiv henüz yayımlanmadı",
  notYetBecause: "Duplike turda arşiv, son masa bitince yayımlanır. Bu sayfa o zaman kendiliğinden denetler.",
  notFetched: "Arşiv alınamadı",
  willRetry: "Makbuzunuz saklanıyor; bu sayfa yeniden deneyecek.",
  otherArchive: "Sunucunun gönderdiği arşivde bu maç yok.",
  otherResult: "Masada gösterilen puan ya da kazanan, imzalı arşivdekinden farklı.",
  objected: "Arşiv tutarlı, ama tarayıcınızın itirazı var",
  agrees: "Tarayıcınız kartları yeniden dağıttı. Arşiv, size gösterilenlerle aynı.",
  noReceipt: "Tarayıcınız kartları yeniden dağıttı; oyun ve puanlar tutuyor. Bu tarayıcıda bu maçın makbuzu yok.",
  cameLater: "Bu cihaz karmaya katkı vermedi. Masaya başka bir cihazdan oturduysanız orada da denetleyin.",
  didNotResign:
    "Sunucu maçtan çekildiğinizi söylüyor, ama bu cihaz bunu istemedi. Başka bir cihazdan çekilmediyseniz düzenleyiciye haber verin.",
  notKept: "Bu tarayıcı makbuzu ya da arşivi saklayamadı. Sayfadan ayrılmadan önce dosyayı kaydedin.",
};

export const auditWords = inPageLanguage(english, turkish);
