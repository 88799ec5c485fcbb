/** Which of the things that a browser kept bear on the files being checked. */

import { Fault } from "./fault.js";
import { ARCHIVE } from "./format.js";
import { readDocuments } from "./reading.js";
import { shuffleOf } from "./receipts.js";
import { checkShape } from "./shape.js";

/** @import { Archive, Document } from "./format.js" */
/** @import { GivenFile } from "./verifier.js" */

/**
 * @param {Document[]} given
 * @param {GivenFile[]} kept
 */
export function concerning(given, kept) {
  /** @type {Archive[]} */
  const archives = given.map(({ body }) => body).filter(({ format }) => format === ARCHIVE);
  const signatures = new Set(archives.map(({ signature }) => signature));
  const subjects = new Set(archives.flatMap(subjectsOf));
  return kept.flatMap(readable).filter(({ body }) => {
    const own = body.format === ARCHIVE ? subjectsOf(body) : [`match ${body.match}`, `shuffle ${shuffleOf(body)}`];
    return !signatures.has(body.signature) && own.some((subject) => subjects.has(subject));
  });
}

/** @param {Archive} archive */
function subjectsOf({ chain, matches, shuffles, pending }) {
  return [
    ...(chain ? [`tournament ${chain.tournament}`] : []),
    ...matches.map(({ id }) => `match ${id}`),
    ...[...shuffles, ...pending].map(({ id }) => `shuffle ${id}`),
  ];
}

/**
 * Damage to a browser's own storage is no fault of the archive's.
 * @param {GivenFile} file
 */
export function readable({ name, bytes }) {
  try {
    const documents = readDocuments(name, bytes);
    documents.forEach(checkShape);
    return documents;
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}
