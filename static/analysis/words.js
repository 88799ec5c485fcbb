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
  unreachable: "The analysis could not be fetched. Try again, or reload the page.",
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
  unreachable: "Analiz alınamadı. Yeniden deneyin ya da sayfayı yenileyin.",
};

export const words = inPageLanguage(english, turkish);
