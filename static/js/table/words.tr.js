/** @type {Record<string, string>} */
const SUITS = { S: "maça", H: "kupa", D: "karo", C: "sinek" };
/** @type {Record<string, string>} */
const RANKS = { A: "as", K: "papaz", Q: "kız", J: "vale", T: "10" };
const WITHHELD = "Bu cihaz katkısını bu kilitle açmadı. Düzenleyiciye haber verin.";

/** @type {typeof import("./words.en.js").english} */
export const turkish = {
  suit: (suit) => SUITS[suit],
  card: ([suit, rank]) => `${SUITS[suit]} ${RANKS[rank] ?? rank}`,
  call: (call) => (call === "pass" ? "Pas" : call),
  pair: (one, other) => `${one} ve ${other}`,
  us: "Biz",
  them: "Onlar",
  deal: "Dağıtım",
  lastDeal: "Son dağıtım",
  auction: "İhale",
  trumps: "Koz",
  broken: "Koz kırıldı",
  unbroken: "Koz kırılmadı",
  trumpIs: (suit) => `koz ${SUITS[suit]}`,
  contractOf: (bid) => `İhale ${bid}`,
  outOf: (needed) => ` / ${needed} el`,

  dealer: "Dağıtan",
  openHand: "Açık el",
  seated: "Oturdu",
  awaited: "Bekleniyor",
  offline: "Çevrimdışı",
  devices: (count) => `${count} cihaz`,
  yourHand: "Eliniz",
  openHandOf: (name) => `Açık el: ${name}`,
  hiddenHand: (name, count) => `${name}, kalan kâğıt: ${count}`,

  notOpen: "Masa henüz açılmadı",
  awaitingPlayers: (seated) => `Oyuncular bekleniyor: ${seated}/4`,
  shuffling: "Deste karılıyor",
  opens: { within: (time) => `Açılmasına ${time} var`, at: (date) => `Açılış: ${date}` },
  sitBy: { within: (time) => `Oturmak için ${time} kaldı`, at: (date) => `Son oturma saati: ${date}` },

  yourTurn: "Sıra sizde",
  yourCall: "Sıra sizde: ihaleye girin ya da pas deyin",
  nameTrumps: "İhale sizde kaldı: kozu seçin",
  playFromOwnHand: "Sıra sizde: kendi elinizden oynayın",
  playFromOpenHand: "Sıra sizde: açık elden oynayın",
  tapAgain: (action) => `${action}: onaylamak için bir daha dokunun`,
  calling: (name) => `${name} konuşacak`,
  namingTrumps: (name) => `${name} kozu seçiyor`,
  playing: (name) => `${name} oynuyor`,
  playsOpenHand: (name) => `${name} açık elden oynuyor`,
  trumpsNamed: (name, suit) => `${name} kozu seçti: ${SUITS[suit]}.`,
  tookTrick: (name) => `Eli ${name} aldı`,
  youTookTrick: "Eli siz aldınız",

  notYourTurn: "Sıra henüz sizde değil.",
  auctionFirst: "Kâğıtlar koz seçildikten sonra oynanır.",
  partnerPlaysYours: "Eliniz açık: kâğıtlarınızı eşiniz oynar.",
  forbidden: {
    must_follow: (led) => `Elde ${SUITS[led]} varken ${SUITS[led]} oynamalısınız.`,
    must_beat: (led) => `Elde daha büyük ${SUITS[led]} varken yükseltmelisiniz.`,
    must_trump: (led) => `Elde ${SUITS[led]} yok: koz çakmalısınız.`,
    must_overtrump: () => "Elde daha büyük koz varken yükseltmelisiniz.",
    trumps_not_broken: () => "Koz kırılmadan kozla çıkılmaz.",
  },

  reconnecting: "Bağlantı koptu. Yeniden bağlanılıyor…",
  offlineWithMove: "Bağlantı koptu. Gelince hamleniz gönderilecek.",
  notSent: "Bağlantı olmadığı için gönderilemedi. Birazdan yeniden deneyin.",
  paused: "Maça ara verildi. Süreler işlemiyor.",
  lastDealCalled: "Turun süresi doldu: bu son dağıtım.",
  notices: {
    downtime: "Sunucu bir süre kapalıydı. Geçen süre geri verildi.",
    time_added: "Düzenleyici süre ekledi.",
  },

  outcome: (isMade) => (isMade ? "İhale tuttu" : "İhale battı"),
  tricks: "Alınan el",
  before: "Önceki",
  thisDeal: "Bu dağıtım",
  total: "Toplam",
  noTrickYet: "Henüz el oynanmadı.",
  noCallYet: "Henüz kimse konuşmadı.",

  youWon: "Kazandınız",
  youLost: "Kaybettiniz",
  drawn: "Berabere",
  noWinner: "Kazanan yok",
  stopped: "Maç durduruldu",
  voided: "Bu maç iptal edildi",
  replaced: "Yerine yeni bir maç açıldı.",
  pairWon: (pair) => `${pair} kazandı`,
  endings: {
    played: () => "Bütün dağıtımlar oynandı.",
    thirteen: () => "13'lük ihale tuttu, maç burada bitti.",
    called: () => "Turun süresi doldu.",
    timeout: (name) => `${name} süresini tüketti.`,
    resigned: (name) => `${name} maçtan çekildi.`,
    stopped: () => "Düzenleyici bir karar verdiyse etkinlik sayfasında yazar.",
    forfeit: () => "Maç hükmen sonuçlandı.",
    paper: () => "Bu sonucu düzenleyici girdi.",
  },

  dealCount: (deals) => `${deals} dağıtım`,
  raiseAfterRuff: (holds) => `Koz çakıldıktan sonra yükseltmek ${holds ? "yine zorunlu" : "zorunlu değil"}`,
  moveTime: (seconds) => `Hamle başına ${seconds} saniye, sonra yedek süre işler`,
  commitment: (start) => `Tohum taahhüdü: ${start}…`,
  siteKey: (key) => `Site anahtarı: ${key}`,
  contributionsMissing: (count) =>
    count ? `Deste karılırken ${count} katkı eksik kaldı` : "Deste herkesin katkısıyla karıldı",
  leftOut: "Bu cihaz katkısını gönderdi, ama sunucu desteyi onu katmadan kardı. Düzenleyiciye haber verin.",
  lockFaults: {
    signature: `Destenin kilidinde sitenin imzası yok. ${WITHHELD}`,
    commitment: `Destenin kilidindeki tohum, siz otururken taahhüt edilen tohum değil. ${WITHHELD}`,
    seating: `Destenin kilidindeki oyuncular ya da kurallar bu masadakilerle aynı değil. ${WITHHELD}`,
    second_lock: `Sunucu bu desteyi ikinci kez, farklı biçimde kilitledi. ${WITHHELD}`,
    pledge:
      "Destede sizin yerinize bu cihazınkinden başka bir katkı var. " +
      "Masaya başka bir cihazdan da oturmadıysanız düzenleyiciye haber verin.",
  },
};
