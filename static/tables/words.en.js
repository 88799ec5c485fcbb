/** @typedef {(text: string) => string} Phrase */
/** @typedef {(count: number) => string} Counted */

/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const RANKS = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
/** @type {Record<string, string>} */
const LEVELS = { easy: "easy", medium: "medium", hard: "hard" };
const WITHHELD = "This device has not opened its contribution under it. Tell the organiser.";

export const english = {
  suit: /** @type {Phrase} */ ((suit) => SUITS[suit]),
  card: /** @type {Phrase} */ (([suit, rank]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`),
  call: /** @type {Phrase} */ ((call) => (call === "pass" ? "Pass" : call)),
  pair: (/** @type {string} */ one, /** @type {string} */ other) => `${one} & ${other}`,
  us: "Us",
  them: "Them",
  deal: "Deal",
  lastDeal: "Last deal",
  auction: "Auction",
  trumps: "Trumps",
  broken: "Broken",
  unbroken: "Not broken",
  trumpIs: /** @type {Phrase} */ ((suit) => `${SUITS[suit]} as trumps`),
  contractOf: /** @type {Counted} */ ((bid) => `Bid ${bid}`),
  outOf: /** @type {Counted} */ ((needed) => ` of ${needed}`),
  enoughTricks: " tricks",

  dealer: "Dealer",
  openHand: "Open hand",
  seated: "Seated",
  awaited: "Awaited",
  offline: "Offline",
  devices: /** @type {Counted} */ ((count) => `${count} devices`),
  computerAt: /** @type {Phrase} */ ((level) => `Computer: ${LEVELS[level]}`),
  standIn: "Computer standing in",
  yourHand: "Your hand",
  openHandOf: /** @type {Phrase} */ ((name) => `Open hand: ${name}`),
  hiddenHand: (/** @type {string} */ name, /** @type {number} */ count) => `${name}, cards left: ${count}`,

  notOpen: "The table is not open yet",
  awaitingPlayers: /** @type {Counted} */ ((seated) => `Waiting for the players: ${seated} of 4`),
  shuffling: "Shuffling the deck",
  opens: {
    within: /** @type {Phrase} */ ((time) => `Opens in ${time}`),
    at: /** @type {Phrase} */ ((date) => `Opens on ${date}`),
  },
  playBy: {
    within: /** @type {Phrase} */ ((time) => `${time} left to begin`),
    at: /** @type {Phrase} */ ((date) => `Play by ${date}`),
  },
  overdue: "It is overdue, but you can still play it.",
  othersCalled: "They have been called: on the site, and on their phones if they turned notices on.",
  seatFreed: "A seat is kept for half an hour, so that no match starts without you.",
  oneIsElsewhere: "It starts when everyone has finished at their other table.",
  sitBy: {
    within: /** @type {Phrase} */ ((time) => `${time} left to sit down`),
    at: /** @type {Phrase} */ ((date) => `Sit down by ${date}`),
  },

  yourTurn: "Your turn",
  yourCall: "Your turn: bid or pass",
  nameTrumps: "The contract is yours: name trumps",
  playFromOwnHand: "Your turn: play from your own hand",
  playFromOpenHand: "Your turn: play from the open hand",
  tapAgain: /** @type {Phrase} */ ((action) => `${action}: tap again to confirm`),
  calling: /** @type {Phrase} */ ((name) => `${name} to call`),
  namingTrumps: /** @type {Phrase} */ ((name) => `${name} is naming trumps`),
  playing: /** @type {Phrase} */ ((name) => `${name} to play`),
  playsOpenHand: /** @type {Phrase} */ ((name) => `${name} to play from the open hand`),
  trumpsNamed: (/** @type {string} */ name, /** @type {string} */ suit) => `${name} names ${SUITS[suit]} as trumps.`,
  tookTrick: /** @type {Phrase} */ ((name) => `${name} takes the trick`),
  youTookTrick: "You take the trick",

  notYourTurn: "It is not your turn yet.",
  auctionFirst: "Cards are played once trumps are named.",
  partnerPlaysYours: "Yours is the open hand: your partner plays it.",
  forbidden: /** @type {Record<string, Phrase>} */ ({
    must_follow: (led) => `You hold ${SUITS[led]}, so you must follow suit.`,
    must_beat: (led) => `You must beat the ${SUITS[led]} on the table when you can.`,
    must_trump: (led) => `You have no ${SUITS[led]}, so you must trump.`,
    must_overtrump: () => "You must play a higher trump when you can.",
    trumps_not_broken: () => "Trumps may not be led until they are broken.",
  }),

  awaitingServer: "Connection lost. Waiting for the server…",
  noNetwork: "This device has no network. The clock may be running.",
  offlineWithMove: "Connection lost. Your move is sent when it is back.",
  notSent: "There is no connection, so that was not sent. Try again in a moment.",
  paused: "The match is paused. No clock is running.",
  pausedFor: /** @type {Record<string, string>} */ ({
    table: "The organiser has paused this table.",
    round: "The organiser has paused the round.",
    outage: "Several tables lost their connection. Play goes on when they are back.",
    set_aside: "This match's record is damaged, so it cannot go on. The organiser will rule on it or have it replayed.",
  }),
  setAside: "Its record was damaged, so it could not go on.",
  pauseGranted: (/** @type {string} */ name, /** @type {string} */ left) =>
    `${name} has granted a pause: ${left} left.`,
  directorCalled: "The director has been called.",
  announcement: /** @type {Phrase} */ ((text) => `Announcement: ${text}`),
  absence: {
    offline: /** @type {Phrase} */ ((name) => `${name} is offline`),
    slow: /** @type {Phrase} */ ((name) => `Waiting for ${name}`),
    unless: /** @type {Phrase} */ ((left) => `With no move within ${left}, `),
    youLose: "you and your partner lose the match.",
    pairLoses: /** @type {Phrase} */ ((pair) => `${pair} lose the match.`),
    standIn: "the computer plays in their place, and the match goes on.",
    stoodIn: "The computer is playing for you",
    stoodInBecause: "Your time ran out. Take your seat back to play your own cards again.",
  },
  replaces: (/** @type {string} */ coming, /** @type {string} */ leaving) => `${coming} plays in place of ${leaving}.`,
  unseated: {
    heading: "You are no longer in your seat",
    signedOut: "This device has been signed out. Sign in to play on.",
    passEnded:
      "Your pass was renewed or used on another device, or you were signed out. Type your newest pass to play on.",
    banned: "The site's administrator has banned you, so you cannot play on. Ask the administrator why.",
    replaced: /** @type {Phrase} */ ((name) => `The organiser has seated ${name} in your place for this match.`),
    clockRuns: "Your clock runs when it is your turn.",
  },
  claimedBy: /** @type {Phrase} */ ((name) => `${name}: “The rest are mine”`),
  claimOf: /** @type {Counted} */ (
    (tricks) => `Your side is sure of the last ${tricks} tricks. The cards are shown to all, and the deal ends.`
  ),
  phrases: /** @satisfies {Record<string, string>} */ ({
    hello: "Hello!",
    good_luck: "Good luck",
    well_played: "Well played",
    thanks: "Thank you",
    one_moment: "One moment",
    sorry: "Sorry",
  }),
  lastDealCalled: "The round's time is up: this deal is the last.",
  notices: /** @type {Record<string, string>} */ ({
    downtime: "The server was down. The lost time was given back.",
    time_added: "The organiser has added time.",
    undo: "Your move was taken back.",
  }),
  thinkingOfAHint: "The computer is thinking of a hint…",
  computerGetsReady: "The computer is getting ready for its first game. That takes a minute or so, once.",
  computerIsBusy: "The computer is busy. It will move in a moment.",
  secretDeals: "Every table plays these same deals, so nothing is shown until the last has ended.",
  hasEnded: "This table has finished",

  outcome: (/** @type {boolean} */ isMade) => `Contract ${isMade ? "made" : "failed"}`,
  toTheNextDeal: "On to the next deal",
  toTheResult: "On to the result",
  tricks: "Tricks",
  before: "Before",
  thisDeal: "This deal",
  total: "Total",
  noTrickYet: "No trick has been played yet.",
  noCallYet: "Nobody has called yet.",

  youWon: "You won",
  youLost: "You lost",
  drawn: "A draw",
  noWinner: "No winner",
  neverBegan: "The match did not begin.",
  stopped: "The match was stopped",
  voided: "This match is void",
  replaced: "A new match takes its place.",
  ruled: "By the organiser's ruling.",
  target: "Target",
  tricksOf: /** @type {Counted} */ ((count) => (count === 1 ? "1 trick" : `${count} tricks`)),
  ruledTotal: "Ruling",
  pairWon: /** @type {Phrase} */ ((pair) => `${pair} won`),
  endings: /** @type {Record<string, Phrase>} */ ({
    played: () => "Every deal was played.",
    thirteen: () => "13 was bid and made, which ends the match.",
    target: () => "The target was reached.",
    called: () => "The round's time ran out.",
    timeout: (name) => `${name} ran out of time.`,
    resigned: (name) => `${name} resigned.`,
    stopped: () => "It was not played to its end.",
    forfeit: () => "The match was forfeited.",
    paper: () => "The organiser entered this result.",
  }),

  moveTime: /** @type {Counted} */ ((seconds) => `${seconds} seconds a move, then the reserve runs`),
  onTimeout: {
    lose: "When a reserve runs out, that side loses",
    stand_in: "When a reserve runs out, the computer stands in",
  },
  commitment: /** @type {Phrase} */ ((start) => `Commitment to the seed: ${start}…`),
  siteKey: /** @type {Phrase} */ ((key) => `Site key: ${key}`),
  contributionsMissing: /** @type {Counted} */ (
    (count) => (count ? `Contributions missing from the shuffle: ${count}` : "Everyone contributed to the shuffle")
  ),
  leftOut: "This device sent its contribution, but the server shuffled without it. Tell the organiser.",
  lockFaults: {
    signature: `The shuffle's lock does not carry the site's signature. ${WITHHELD}`,
    commitment: `The shuffle's lock has another seed than the one promised when you sat down. ${WITHHELD}`,
    seating: `The shuffle's lock names other players or rules than this table shows. ${WITHHELD}`,
    second_lock: `The server has locked this shuffle a second time, differently. ${WITHHELD}`,
    pledge:
      "The shuffle holds another contribution for your seat than this device's. " +
      "If you did not also sit down on another device, tell the organiser.",
  },
};
