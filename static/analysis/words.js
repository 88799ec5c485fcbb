import { inPageLanguage } from "../site/language.js";

/** @typedef {(count: number) => string} Counted */
/** @typedef {(tricks: number, isMade: boolean) => string} Forecast */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const english = {
  /** By seat, from the declarer's. */
  roles: ["Declarer", "", "Open hand", ""],
  fromOpenHand: (/** @type {string} */ name) => `${name}, from the open hand`,
  trick: /** @type {Counted} */ ((number) => `Trick ${number}`),
  points: /** @type {Counted} */ ((points) => counted(points, "point")),
  taken: (/** @type {number} */ declarers, /** @type {number} */ defenders) => `Tricks ${declarers} : ${defenders}`,
  scored: (/** @type {string} */ declarers, /** @type {string} */ defenders) =>
    `declarers ${declarers}, defenders ${defenders}`,
  noCalls: "Nobody called.",
  unfinished: "The match ended before this deal was played out",

  grades: {
    sound: "Sound",
    unlucky: "Bad luck",
    suits_the_score: "Suits the score",
    close: "Too close to call",
    mistake: "Mistake",
  },
  whyGraded: {
    sound: "Nothing was better, on what could be seen.",
    unlucky: "It was right on what could be seen, but the cards lay badly.",
    suits_the_score: "It gives up points, but no chance of winning the match.",
    close: "Another choice may be better, but the trials cannot tell.",
  },
  likelyCost: /** @type {Counted} */ ((cost) => `On what could be seen, it costs about ${counted(cost, "point")}.`),
  about: /** @type {Counted} */ ((cost) => `about ${counted(cost, "point")}`),
  better: "Better:",
  otherChoice: "The other choice:",
  call: "A call",
  trumps: "Naming trumps",
  allSound: "Every choice was sound, on what could be seen.",
  restSound: "The other choices were sound.",
  noMistakes: "Nobody made a clear mistake.",
  unchosen: "A claim or a stand-in played this card, so it is not graded.",
  /** @type {(pair: string, margin: string, cards: string, play: string) => string} */
  margin: (pair, margin, cards, play) =>
    `${pair}: ${margin} over the finished deals. The cards dealt gave ${cards}, and the bidding and play ${play}.`,

  tryAgain: "Try it again",
  you: "You",
  computer: "Computer",
  thinking: "The computer is thinking…",
  nameTrumps: "Name trumps",
  playOpenHand: "Play from the open hand",
  retry: "Ask again",
  thisTime: (/** @type {string} */ score) => `This time, your side against theirs: ${score}.`,
  inTheMatch: (/** @type {string} */ score) => `In the match: ${score}.`,

  inHindsight: "In hindsight: ",
  withBestPlay: /** @type {Forecast} */ (
    (tricks, isMade) =>
      `With best play by all, the declarer takes ${counted(tricks, "trick")} and ${isMade ? "makes it" : "fails"}.`
  ),
  leadsTo: /** @type {Forecast} */ ((tricks, isMade) => `${isMade ? "Made" : "Fails"} with ${tricks}`),
  cost: (/** @type {number} */ tricks, /** @type {number} */ points) =>
    `Cost ${counted(tricks, "trick")}, ${counted(points, "point")}`,
  bestCard: "A best card",
  onlyCard: "The only legal card",
  anyCard: "Every card does as well",
  turns: {
    contract_lost: "Throws the contract away",
    contract_given: "Lets the contract make",
    penalty_incurred: "Gives up the defence's second trick",
    penalty_missed: "Lets the defence have a second trick",
  },
  slip: /** @type {Counted} */ ((tricks) => `Gives away ${counted(tricks, "trick")}`),
  noTurns: "No card turned this deal.",
  turningPoints: /** @type {Counted} */ ((count) => counted(count, "turning point")),
  bestContract: "Best",
  none: "none",
  noContract: "No contract can be made against the best defence.",

  working: (/** @type {number} */ solved, /** @type {number} */ deals) => `Deals analysed: ${solved} of ${deals}`,
  queued: /** @type {Counted} */ ((deals) => `The analysis is waiting behind ${counted(deals, "deal")}.`),
  failed: "Part of this match could not be analysed.",
  unreachable: "The site did not answer. Try again, or reload the page.",
};

/** @type {typeof english} */
const turkish = {
  roles: ["İhaleyi alan", "", "Açık el", ""],
  fromOpenHand: (name) => `${name}, açık elden`,
  trick: (number) => `${number}. el`,
  points: (points) => `${points} puan`,
  taken: (declarers, defenders) => `Alınan el ${declarers} : ${defenders}`,
  scored: (declarers, defenders) => `ihaleyi alanlar ${declarers}, savunma ${defenders}`,
  noCalls: "Kimse konuşmadı.",
  unfinished: "Maç, bu dağıtım tamamlanmadan bitti",

  grades: {
    sound: "Yerinde",
    unlucky: "Şanssızlık",
    suits_the_score: "Skora uygun",
    close: "Ayırt edilemiyor",
    mistake: "Hata",
  },
  whyGraded: {
    sound: "Görülebilenlere göre daha iyisi yoktu.",
    unlucky: "Görülebilenlere göre doğruydu, ama kâğıtlar ters dağılmıştı.",
    suits_the_score: "Puandan vazgeçiyor, ama maçı kazanma şansından değil.",
    close: "Başka bir seçenek daha iyi olabilir, ama denemeler bunu ayırt edemiyor.",
  },
  likelyCost: (cost) => `Görülebilenlere göre yaklaşık ${cost} puan kaybettirir.`,
  about: (cost) => `yaklaşık ${cost} puan`,
  better: "Daha iyisi:",
  otherChoice: "Öteki seçenek:",
  call: "İhale",
  trumps: "Koz seçimi",
  allSound: "Görülebilenlere göre bütün seçimler yerindeydi.",
  restSound: "Öteki seçimler yerindeydi.",
  noMistakes: "Kimse açık bir hata yapmadı.",
  unchosen: "Bu kâğıt, kalan eller istendiği için ya da oyuncunun yerine bilgisayarca oynandı; değerlendirilmez.",
  margin: (pair, margin, cards, play) =>
    `${pair}: biten dağıtımlarda fark ${margin}. Gelen kâğıtların payı ${cards}, ihale ve oyunun payı ${play}.`,

  tryAgain: "Yeniden dene",
  you: "Siz",
  computer: "Bilgisayar",
  thinking: "Bilgisayar düşünüyor…",
  nameTrumps: "Kozu seçin",
  playOpenHand: "Açık elden oynayın",
  retry: "Yeniden sor",
  thisTime: (score) => `Bu kez sizin taraf ve rakip: ${score}.`,
  inTheMatch: (score) => `Maçta: ${score}.`,

  inHindsight: "Eller açıkken: ",
  withBestPlay: (tricks, isMade) =>
    `Herkes en iyisini oynarsa ihaleyi alan ${tricks} el alır ve ihale ${isMade ? "tutar" : "batar"}.`,
  leadsTo: (tricks, isMade) => `${tricks} elle ${isMade ? "tutar" : "batar"}`,
  cost: (tricks, points) => `Kayıp: ${tricks} el, ${points} puan`,
  bestCard: "Doğru kâğıt",
  onlyCard: "Oynanabilecek tek kâğıt",
  anyCard: "Hangi kâğıt olsa fark etmez",
  turns: {
    contract_lost: "Tutacak ihaleyi batırıyor",
    contract_given: "Batacak ihaleyi tutturuyor",
    penalty_incurred: "Savunmanın ikinci elini kaçırıyor",
    penalty_missed: "Savunmaya ikinci eli veriyor",
  },
  slip: (tricks) => `${tricks} el kaybettiriyor`,
  noTurns: "Hiçbir kâğıt bu dağıtımın gidişini değiştirmedi.",
  turningPoints: (count) => `${count} dönüm noktası`,
  bestContract: "En iyisi",
  none: "yok",
  noContract: "En iyi savunmaya karşı hiçbir ihale tutmaz.",

  working: (solved, deals) => `Çözümlenen dağıtım: ${solved}/${deals}`,
  queued: (deals) => `Analiz sırada bekliyor; önünde ${deals} dağıtım var.`,
  failed: "Bu maçın bir bölümü çözümlenemedi.",
  unreachable: "Site yanıt vermedi. Yeniden deneyin ya da sayfayı yenileyin.",
};

export const words = inPageLanguage(english, turkish);
