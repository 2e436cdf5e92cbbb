# How affect travels through the graph. docs/rules.md explains the keys.
hops: 3
# How far a figure from each layer is believed. A concept blends its own figure with what arrives, by support.
support: {SentiWordNet: 0.2, VADER: 3, written: 10, imported: 40, edited: 2000}
# Evidence this weak is halved: it keeps far and doubtful figures faint.
doubt: 0.25
# Figures smaller than this are dropped.
floor: 0.05
# A concept with more edges than this in one relation is a hub. It passes on nothing but a figure of its own, written or better.
hub: 40
rules:
  - id: a-situation-feels-like-its-kind
    why: Losing a pet is a bereavement, and feels like one.
    relation: IsA
    among: situations
    from: object
    lends: 1
    then: {scale: 1}
    fixed: true
    examples: [{concept: lose a pet, has: sadness}, {linked to: lose a pet, has: sadness, keeps: 0.85}]
  - id: a-kind-inherits-from-its-class
    why: What holds for poison holds for arsenic.
    relation: IsA
    from: object
    lends: 0.25
    then: {scale: 0.8}
    examples: [{concept: neurotoxin/n, polarity: negative}]
  - id: a-thing-takes-after-what-it-is-seen-as
    why: What people call a pest is unwelcome, whatever kind of thing it is.
    relation: SeenAs
    from: object
    lends: 0.25
    then: {scale: 0.7}
    examples: [{linked to: torture/n, polarity: negative}]
  - id: synonyms-share-affect
    why: Words for the same thing feel much the same.
    relation: Synonym
    from: both
    lends: 0.25
    then: {scale: 0.85}
    examples: [{concept: affright/v, has: fear}, {linked to: terrify/v, has: fear}]
  - id: near-synonyms-share-affect
    why: An adjective feels like the one at the head of its cluster.
    relation: SimilarTo
    from: both
    lends: 0.12
    then: {scale: 0.7}
    examples: [{concept: bedraggled/a, polarity: negative}, {linked to: filthy/a, polarity: negative}]
  - id: a-word-family-shares-affect
    why: Cruel, cruelly and cruelty say one thing in three parts of speech.
    relation: FormOf
    from: both
    lends: 0.5
    then: {scale: 0.9}
    examples: [{concept: cruelly/r, polarity: negative}, {linked to: cruel/a, polarity: negative}]
  - id: opposites-turn-affect-round
    why: The opposite of a good thing is bad. Fear and anger face each other on the wheel, but the unafraid are not angry, so those do not cross.
    relation: Antonym
    from: both
    lends: 0.08
    then: {scale: 0.7, polarity: -1, emotions: 0, turn: {joy: sadness 0.6, sadness: joy 0.6, trust: disgust 0.4, disgust: trust 0.4}}
    examples: [{linked to: cheerful/a, polarity: negative, has: sadness}]
  - id: a-cause-takes-after-its-effect
    why: What causes pain is feared as the pain is.
    relation: Causes
    from: object
    lends: 0.15
    then: {scale: 0.6}
    examples: [{concept: root canal/n, has: fear}]
  - id: an-action-takes-after-what-it-involves
    why: An action feels a little like what it always brings with it.
    relation: Entails
    from: object
    lends: 0.04
    then: {scale: 0.4}
    examples: [{concept: ingest poison/v, polarity: negative}]
  - id: a-tool-takes-after-its-purpose
    why: A thing used for killing is grim, and one used for playing is fun.
    relation: UsedFor
    from: object
    lends: 0.04
    then: {scale: 0.4}
    examples: [{concept: ransomware/n, polarity: negative}]
  - id: a-thing-takes-after-its-qualities
    why: What is known to be dangerous brings danger to mind.
    relation: HasProperty
    from: object
    lends: 0.06
    then: {scale: 0.5}
    examples: [{concept: birdsong/n, polarity: positive}]
  - id: a-thing-takes-after-what-it-can-do
    why: What can sting is treated with care.
    relation: CapableOf
    from: object
    lends: 0.04
    then: {scale: 0.4}
    examples: [{concept: landmine/n, polarity: negative}]
  - id: a-part-takes-after-its-whole
    why: A part brings its whole to mind, faintly.
    relation: PartOf
    from: object
    lends: 0.03
    then: {scale: 0.3}
    examples: [{concept: cold sweat/n, polarity: negative}]
  - id: a-whole-takes-after-what-it-has
    why: What has venom brings venom to mind.
    relation: HasA
    from: object
    lends: 0.03
    then: {scale: 0.3}
    examples: [{linked to: torture/n, polarity: negative}]
  - id: a-creature-takes-after-what-it-wants
    why: One who wants revenge is not a comfortable thought.
    relation: Desires
    from: object
    lends: 0.02
    then: {scale: 0.2}
    examples: [{linked to: torture/n, polarity: negative}]
  - id: a-thing-takes-after-its-place
    why: What is found at a funeral brings the funeral to mind, faintly.
    relation: AtLocation
    from: object
    lends: 0.02
    then: {scale: 0.2}
    examples: [{linked to: funeral/n, has: sadness}]
