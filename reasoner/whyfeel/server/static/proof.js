// A proof, step by step, and the panels that open from a word or a figure in it.
import { whyNot } from "./absence.js";
import { address, findConcept } from "./api.js";
import { button, card, fold, h, joined } from "./dom.js";
import { correctThis, fact, groundFacts } from "./facts.js";
import { addFact, correctFeeling, removePhrasing } from "./forms.js";
import { linkFact, mends, openMends, readWord } from "./mend.js";
import { openPanel } from "./panel.js";
import { affectChips, conceptAddress, count, emotionChip, named, plainName, reads, sideChip, signed, term, titled, vocabulary, wording } from "./words.js";

export class Proof {
  constructor({ result, revision, evidence, sums }) {
    Object.assign(this, { result, revision, sums, letters: [...result.text] }); // offsets count code points
    this.evidence = result.proof.evidence.map((each, at) => ({ ...each, shown: evidence[at] }));
    this.ranked = this.evidence.toSorted((a, b) => b.shown.strength - a.shown.strength);
  }

  words({ start, end }) {
    return this.letters.slice(start, end).join("");
  }

  quoted(span) {
    return `“${this.words(span)}”`;
  }

  /** From the words to what they add to the result. */
  steps(evidence) {
    const { concept, phrasing, links, grounds, steps, shown, recognition, alternatives } = evidence;
    const mended = this.result.corrections.filter((fix) => fix.start < evidence.end && evidence.start < fix.end);
    return h("ol.steps",
      mended.map((fix) => this.correction(fix)),
      phrasing && phrasing !== term(concept) && fact([`The wording ${wording(phrasing)} means `, named(concept)], "", () => this.openWording(evidence)),
      recognition && fact(["It reads as ", named(concept), alternatives.length > 0 && " or a situation akin to it", ` (${recognition.confidence.toFixed(2)})`], `Like “${recognition.example}”`, () => openMends(this, evidence)),
      alternatives.map((each) => fact([`A chance of ${each.chance.toFixed(2)} for “`, named(each.concept), "” ", affectChips(each.affect)], "", () => correctFeeling(each.concept))),
      links.map((edge, at) => linkFact(this, evidence, edge, shown.links[at])),
      shown.inferred && [this.inference(evidence), this.replaced(evidence)],
      groundFacts(grounds.filter((each) => !each.fitted), this.revision),
      shown.inherited && fact(shown.inherited.replace(/^./, (first) => first.toUpperCase()), "", () => correctFeeling(concept)),
      groundFacts(grounds.filter((each) => each.fitted), this.revision),
      steps.map((step, at) => !(shown.inferred && at === 0) && this.rule(step.rule, shown.steps[at].replace(/^rule [^\s:]+:?/, "").trim(), evidence, step.cue)),
      (steps.length > 0 || grounds.length !== 1 || grounds[0].path.length > 0) && fact(["So here it adds ", affectChips(evidence.contribution, { most: Infinity })], "", () => correctFeeling(concept)));
  }

  correction(fix) {
    return fact(`${this.quoted(fix)} was read as “${fix.text}”`, "Spelling and slang", () => correctFeeling(this.words(fix)));
  }

  inference(evidence) {
    const [{ rule }] = evidence.steps;
    const link = h("a", { href: address("/rules", { rule }) }, titled(rule));
    return fact(["So this is ", named(evidence.concept)], ["By the rule ", link], () => openMends(this, evidence));
  }

  /** One line for the words that an inference accounts for. */
  replaced(evidence) {
    const pieces = this.evidence.filter((each) => this.evidence[each.shown.replaced_by] === evidence);
    return pieces.length > 0 && fact(`It counts in place of the usual reading of ${pieces.map((each) => this.quoted(each)).join(", ")}`, "", () => this.openEvidence(pieces));
  }

  openWording(evidence) {
    const { concept, phrasing, shown } = evidence;
    const remove = () => removePhrasing(concept, phrasing, this.revision);
    return shown.situation ? openMends(this, evidence, fact(`${wording(phrasing)} never means this`, "", remove, "Remove")) : remove();
  }

  rule(id, detail, evidence, cue = "") {
    if (vocabulary.steps_of_no_rule.includes(id)) return fact(cue ? `An expert’s example decides: “${cue}”` : evidence.alternatives.length ? "The sum of those chances" : "The chance of that reading", detail, () => openMends(this, evidence));
    const [typed, link] = [this.words(evidence), address("/rules", { rule: id })];
    const before = this.letters.slice(Math.max(0, evidence.start - 30), evidence.start).join("");
    const at = cue ? before.toLowerCase().lastIndexOf(cue.toLowerCase()) : -1;
    const phrase = at < 0 ? typed : before.slice(at) + typed;
    const options = () => openPanel(`The rule “${titled(id)}”`, h("ul.facts",
      fact(`Give the words “${phrase}” a feeling of their own`, "The quickest way, if only these words are misread", () => correctFeeling(phrase), "Change"),
      [...mends(this, evidence).children],
      h("li.fact", h("div", "Read the rule, or write your own to run after it", h("small", "If a whole kind of sentence is misread")), h("a.button", { href: link }, "Open the rule"))));
    return fact(["Rule: ", h("a", { href: link }, titled(id))], detail, options);
  }

  tree() {
    const branch = (each, open) => h("details.evidence", { open },
      h("summary", h("span", h("q", this.words(each)), this.words(each).toLowerCase() !== plainName(each.concept) && [" → ", h("strong", plainName(each.concept))]), affectChips(each.contribution, { most: 2 })),
      this.steps(each));
    const [faint, clear] = [true, false].map((wanted) => this.ranked.filter((each) => each.shown.faint === wanted && each.shown.replaced_by === null));
    const sum = (each) => fact(each.line, each.details.join(" · "), () => this.openFigure(each.figure));
    return card("Why",
      !clear.length && h("p.faint", "No word here carries a clear feeling. If one should, click it in the text."),
      h("div",
        clear.map((each, at) => branch(each, at === 0)),
        faint.length > 0 && fold(`${count(faint.length, "faint piece")} of evidence`, faint.map((each) => branch(each, false))),
        this.sums.length > 0 && fold("From the evidence to the figures", h("ol.steps", this.sums.map(sum)))));
  }

  /** Null where the text judges nothing. */
  aspects() {
    const { aspects, proof } = this.result;
    const line = (aspect, at) => {
      const judgements = proof.judgements.filter((each) => each.aspect === at);
      const chips = h("span.chips", sideChip(aspect.polarity.label, Math.abs(aspect.polarity.score).toFixed(2)), aspect.labels.slice(0, 2).map((name) => emotionChip(name)));
      const steps = (each) => [this.contribution(this.evidence[each.evidence]), this.rule(each.rule, "", this.evidence[each.evidence]), each.links.map((edge) => linkFact(this, this.evidence[each.evidence], edge))];
      const open = () => (judgements.length ? openPanel(`How “${aspect.term}” was judged`, h("ul.facts", judgements.map(steps))) : this.openWord(aspect));
      return fact([h("strong", aspect.term), " ", chips], aspect.topic !== term(aspect.concept) && `Topic: ${aspect.topic}`, open);
    };
    return aspects.length > 0 && card("What is being judged", h("ul.facts", aspects.map(line)));
  }

  feelings() {
    const { feelings, proof } = this.result;
    const groups = Map.groupBy(proof.ascriptions, (each) => JSON.stringify([feelings[each.feeling].experiencer, feelings[each.feeling].character, feelings[each.feeling].cause]));
    const line = (ascriptions) => {
      const [first] = ascriptions;
      const [{ experiencer, character, cause }, evidence] = [feelings[first.feeling], this.evidence[first.evidence]];
      const other = experiencer !== "writer";
      const rules = [first.experiencer_rule, first.cause_rule].filter(Boolean).map((id) => this.rule(id, "", evidence));
      const words = [h("strong", character ?? (other ? experiencer : "The writer")), ": ", joined(ascriptions.map((each) => feelings[each.feeling].emotion), ", ")];
      return (other || character || cause) && fact(words, cause && `Cause: ${this.quoted(cause)}`, () => openPanel("Who feels it, and why", h("ul.facts", this.contribution(evidence), rules)));
    };
    const lines = [...groups.values()].map(line).filter(Boolean);
    return lines.length > 0 && card("Who feels it", h("ul.facts", lines));
  }

  assertions() {
    const line = ({ subject, relation, object, negated }) => {
      const open = () => openPanel("What the text asserts", [
        h("p.faint", "This is read from the grammar. It lends a feeling to a word that has none, in this text alone."),
        h("ul.facts",
          [subject, object].map((word) => fact(["How ", h("strong", word), " feels"], "", () => correctFeeling(word))),
          !negated && fact("Make it a fact for every text", "", () => addFact({ subject, relation, object }, this.revision), "Add")),
      ]);
      return fact([negated && "It denies that ", h("strong", subject), ` ${reads(relation)} `, h("strong", object)], "", open);
    };
    return this.result.assertions.length > 0 && card("What the text asserts", h("ul.facts", this.result.assertions.map(line)));
  }

  contribution(evidence, channels) {
    const added = Object.entries(evidence.contribution).filter(([name]) => channels?.includes(name) ?? true);
    return fact([h("q", this.words(evidence)), " adds ", affectChips(Object.fromEntries(added))], "", () => this.openEvidence([evidence]));
  }

  /** A degree cannot be set by itself: it is corrected through the words that make it. */
  openFigure(name) {
    if (name !== "polarity" && !this.result.labels.includes(name)) return openPanel(`Why there is no ${name}`, whyNot(this, name));
    const channels = [name, ...(vocabulary.dyads[name] ?? [])];
    const given = (each) => channels.reduce((sum, channel, at) => sum + Math.abs(each.contribution[channel] ?? 0) / (at ? 4 : 1), 0);
    const givers = this.ranked.filter((each) => given(each) >= 0.005).sort((a, b) => given(b) - given(a));
    const degree = name === "polarity" ? signed(this.result.polarity.score) : (this.result.emotions[name] ?? this.result.dyads[name]).toFixed(2);
    openPanel(`Why ${name} is ${degree}`, [
      h("p.faint", givers.length ? "It comes from these words, the strongest first. Correct the one that is wrong." : "Nothing in this text adds to it. Click a word to see how it was read."),
      h("ul.facts", givers.map((each) => this.contribution(each, channels))),
      this.sums.filter((each) => each.figure === name).flatMap((each) => [each.line, ...each.details]).map((line) => h("p.faint.small", line)),
    ]);
  }

  openEvidence(pieces) {
    const view = (each) => [summary(each.concept, each.affect, "Read as "), h("h3", "The facts behind it"), this.steps(each), more(each.concept)];
    const [{ concept, phrasing, shown }] = pieces;
    const others = mends(this, pieces[0], { situation: shown.situation && concept, word: !phrasing && concept });
    openPanel(this.quoted(pieces[0]), [pieces.map(view), h("h3", "Or was it misread?"), others]);
  }

  openWord(span) {
    const typed = this.words(span);
    const fix = this.result.corrections.find((each) => each.start < span.end && span.start < each.end);
    const forms = (fix?.text ?? typed).toLowerCase().replace(/n['’]t$/, " not").split(" ");
    const cued = (each) => each.steps.filter((step) => step.cue.toLowerCase().split(" ").some((word) => forms.includes(word))).map((step) => this.rule(step.rule, `Acts on ${this.quoted(each)}`, each, step.cue));
    const view = (word, concept) => [
      h("ul.facts", fix && this.correction(fix), this.ranked.map(cued)),
      concept
        ? [h("p.faint", word?.is_name ? "Here it was read as a name, and names carry no feeling." : "This word adds no feeling of its own here."), summary(concept.name, concept.affect, "Read as "), h("ol.steps", groundFacts(concept.grounds, concept.revision)), more(concept.name)]
        : [h("p", "whyfeel knows no feeling for this word."), h("div.row", button("Give it a feeling", () => correctFeeling(typed), "primary"), button("Say what kind of thing it is", () => addFact({ subject: typed }, this.revision)))],
      h("h3", "Or was the sentence misread?"), mends(this, span, { word: concept?.name }),
    ];
    openPanel(`“${typed}”`, readWord(this, span).then(async (word) => view(word, await findConcept(word?.name ?? fix?.text ?? typed))));
  }
}

function summary(concept, affect, lead) {
  const control = correctThis(`the feeling of ${plainName(concept)}`, () => correctFeeling(concept), "Change its feeling");
  control.className = "primary";
  return h("div.summary", h("div.stack", h("p", lead, named(concept)), affectChips(affect, { most: 5 })), control);
}

const more = (concept) => h("p", h("a", { href: conceptAddress(concept) }, `Everything about “${plainName(concept)}” ›`));
