# Verdicts that are implied and not stated. docs/inference.md explains the form.
- id: not-coming-back-is-a-verdict
  why: A customer who was content would come again.
  implies: the writer will not be a customer again
  as: complaint
  then: custom withdrawn
  signs:
    - say: come|go|be back; return; coming|going back; returning
      unless: back to sleep|bed|work|school|normal; until; till; by <number>; in time; soon enough; wait to; without; back on|down|out
      when: denied, by the writer|by nobody, future|would, main, not asked
    - say: come|go|eat|stay|shop|order|visit|use|buy|book|fly|hire|dine|rent|deal|try|patronize|frequent
      with: again; anymore
      unless: without; wait to; else; elsewhere; hesitate; let; hungry; another; other
      when: denied, by the writer|by nobody, future|would, main, not asked
    - {say: come|eat|stay|shop here, unless: else; elsewhere; without, when: "denied, by the writer, would, main"}
    - {say: plan|plans|intention|reason|desire|rush|hurry to|of return|returning; plan|plans|reason|desire|rush|hurry to come|go back, when: "denied, by the writer|by nobody"}
    - {say: first and last visit|time|stay|order|purchase; first and only visit|stay; first and only time here; final visit; last time me eat|shop|order|stay|use|buy, unless: the last time me ate|ordered|stayed|used|bought; was, when: not denied}
    - {say: stopped coming|shopping|eating|ordering here|there, when: "by the writer, not denied"}
  examples: [{text: I doubt we would stay here again., polarity: negative}, {text: We have no plans to return., polarity: negative}]

- id: coming-back-is-a-verdict
  why: People come again, and keep coming, to a place that pleased them.
  implies: the writer wants to be a customer again
  as: praise
  then: custom kept
  signs:
    - say: come|go|be back; return; coming|going back; returning; gone|come back
      with: definitely; certainly; surely; absolutely; for sure; gladly; happily; for more; already; every; again and again
      unless: refund; complain; return it|them|this|the; else; elsewhere; instead; not
      when: not denied, by the writer|by nobody, future|would, not asked
    - {say: would have gone|come back; keep|keeps me coming back; me keep coming|going back, when: not denied}
    - say: become a regular; be a regular stop|spot|haunt; be regulars; my go to; my new go to; my first call
      when: not denied, not past, not asked
    - say: anywhere|anyplace|anyone|anybody|nowhere else
      with: go|trust|eat|shop|stay|buy|use|take|let|get|find
      unless: have|has|had to
      when: denied, by the writer|by the reader|by nobody, would|future, not condition
    - {say: next time me will|want|wanna|am|plan|might|must|have|need, with: try; order; get, unless: else; elsewhere; different; another; instead; not; own, when: "trade, not blamed, not past"}
    - say: come|eat|shop|stay|order here; come to this place; coming here
      with: every week|day|month|weekend|time|year|chance; all the time; regularly; often; religiously; times a week|month; for years; weekly; daily
      unless: used to; but; until; anymore
      when: by the writer, present, not denied, not blamed, not asked
    - {say: will return; will be returning; will be back; will come|go back; will continue to come|go|use|shop, unless: return it|them|this|the; refund; if; in <number>; shortly; later; tomorrow, when: "by the writer, trade, not denied, not blamed, not asked"}
    - {say: first and not last; not be my last; not my last visit|stay|order, with: visit|stay|order|purchase|meal, when: not blamed}
    - {say: no reason to go|call|shop|look; no need to go|shop|look, with: any other; anywhere|anyone else; elsewhere, when: not asked}
    - {say: stay away, with: can|could not stay away, when: "denied, by the writer"}
    - {say: never leave; never want to leave; not want to leave, when: "by the writer, would|past, not condition, not blamed"}
  examples: [{text: We would not take our car anywhere else., polarity: positive}]

- id: sending-people-elsewhere-is-a-verdict
  why: Nobody tells others to go somewhere else, or to keep away, unless the place has let them down.
  implies: the reader had better go elsewhere
  as: complaint
  then: custom withdrawn
  signs:
    - say: somewhere|anywhere|someplace else; elsewhere
      with: go|shop|eat|stay|try|look|take|spend|buy|book|dine|order
      when: not denied, request|would|future, by nobody|by the reader|by the writer, not asked, not condition
    - {say: somewhere|anywhere|someplace else; elsewhere, with: recommend|suggest|advise, when: "not denied, not asked"}
    - {say: any day over this; over this place any, when: not denied}
    - {say: anywhere but here|there; anywhere else but; keep driving|walking, when: "not denied, request|would|possibility, not asked"}
    - {say: pick|choose|find another, with: urge|advise|suggest|recommend you, when: not denied}
    - say: come|go|eat|stay|shop|order|buy|book|bring|take|have
      with: here; this place|hotel|restaurant|company|store|shop; from them
      unless: unless; if; without; hungry; expecting; miss; forget; hesitate; alone; please
      when: denied, request, by nobody, main
    - {say: risk it; chance it, when: "denied, would, by the writer"}
  examples: [{text: "For a haircut, try someplace else.", polarity: negative}]

- id: a-wish-for-more-of-it-is-praise
  why: To wish that one had come sooner, lived nearer or could have had more is to say that it is good.
  implies: the writer cannot get enough of it
  as: praise
  then: custom kept
  signs:
    - say: wish; wished
      with: >-
        found|discovered|tried|bought|known this|it|them sooner|earlier; found|discovered this place; lived closer|nearer; be closer to my|me; open a|one location|branch;
        open one in|near; stayed|stay longer; give more stars; eaten|eat|tried|try everything; had one in|near|back
      when: by the writer|by nobody, not denied
    - {say: more than five|5 stars; six|6|ten|10 stars; six|6 star review|rating; not enough stars, unless: out of; hotel, when: not blamed}
    - {say: try everything; eat everything, with: want|wanna|wanted to; could have, when: "by the writer, trade, not denied, not blamed"}
    - {say: would have paid double|triple|more|twice; would pay double|triple|twice, unless: for a|an|some; to, when: "by the writer, not denied"}
  examples: [{text: I wish we lived closer to this bakery., polarity: positive}]

- id: what-is-wished-of-a-provider-is-lacking
  why: To wish that they had, did or were something is to say that they fall short of it.
  implies: it is not as the writer would have it
  as: complaint
  then: asking for better
  signs:
    - {say: wished they|there|it|the|that|their, unless: closer; nearer; sooner; longer; well; luck; and, when: "by the writer|by nobody, trade, not denied, not asked"}
    - say: wish they|there|it|the|that|their|people; wish you could|would|had; wish|wished me had not|never; wish me would have
      unless: closer; nearer; sooner; location; longer; well; luck; best; here; ended; end
      when: by the writer|by nobody, not denied, not asked
  examples: [{text: I wish they stocked oat milk., polarity: negative}]

- id: what-should-have-been-was-not
  why: To say what should have happened, or what a provider needs to do, is to say that it was not done.
  implies: things were not done as they should be
  as: complaint
  then: asking for better
  signs:
    - say: should have; should not|never have; ought to have
      unless: should have seen|heard; sooner; earlier; years ago; should have <something>; should have a|an|the|some|no|enough|more|<quality> <something>; more stars; by now
      when: counterfactual, not asked, not by the reader, not future
    - {say: should of; should not of, when: "not asked, not by the reader"}
    - say: should; need|needs to; ought to
      unless: proud; win; open; franchise; illegal; famous; get a|an award|raise|medal; if; know; be able; be there|here|ready|open|fine|ok|okay; arrive
      when: by the provider, present|future, main, trade, not asked, not praised
    - {say: you would think; one would think; would have thought that; is it too much to ask; how hard can|is it, unless: who would, when: not denied}
    - {say: would be nice; would have been nice, with: occasionally; sometimes; once in a while; at least; next time; an apology, when: "trade|by a thing, not denied, not asked"}
    - {say: could stand|use to be; get it together; get your|their act together, when: not past}
  examples: [{text: The receptionist should have told us about the stairs., polarity: negative}]

- id: having-to-is-a-burden
  why: A customer who has to ask, wait, chase or make do is doing what the provider should have.
  implies: the writer was put to trouble
  as: complaint
  then: put to trouble
  signs:
    - say: >-
        had to wait|remind|chase|beg|repeat|flag|hunt|queue|argue|fight|share|stand|redo|reorder|resend|rebook|shout|yell|endure|settle; had to send <something> back;
        had to ask|call|phone|email|explain twice|again|repeatedly; had to ask|call|phone|email <number>; had to ask|call several|multiple; had to pay extra; had to get my own
      unless: only had|have; few minutes; worth; had to share this|that|with|it|my; a minute|second|moment
      when: by the writer|by nobody|by the reader, not denied, not condition, not asked, not praised
    - say: have to wait|pay|queue|beg|chase|ask
      with: long; forever; ages; while; extra; separately; hour; hours; everything; for a table
      unless: worth; rarely; seldom; only
      when: by the reader|by the writer, not denied, not condition, not asked, not praised
    - say: line|lines|queue|queues|wait
      with: always a line|queue|wait; out the|of door; around the block|building|corner; long|huge|massive|endless|constant line|lines|queue|queues
      unless: worth; move|moves|moved; fast; quick|quickly; reason; but
      when: not denied, not praised, not asked, not condition, trade|by a thing|by nobody
    - {say: waited and waited; kept me waiting, when: "not denied, not praised, not asked"}
    - {say: still waiting; still no sign|word|reply|response|answer|refund|food, when: "by the writer|by nobody|trade, not denied, not asked, not praised"}
    - {say: finally got|get|received my order|food|drink|drinks|meal|check|bill|refund|table; take|took|taking their|her sweet time, when: "not denied, not praised"}
    - {say: finally came|answered|showed|arrived|agreed|brought|acknowledged|noticed|responded|replied|called, with: after; someone; somebody; another; waiter|server|manager|bartender, when: "not denied, not praised, by the provider|by another"}
  examples: [{text: We had to share one menu between six., polarity: negative}]

- id: not-having-to-is-a-favour
  why: People remark that there was no wait, trouble or charge when they were spared one.
  implies: the writer was spared a usual trouble
  as: praise
  then: spared a trouble
  signs:
    - say: had|have to wait|queue|ask|chase|pay
      unless: should; until; till; before; but
      when: denied, by the writer|by the reader|by nobody, fact, not blamed
    - {say: seated|served|seen|helped immediately|promptly|straightaway; seated|served|seen|helped right|straight away; comped, unless: but; should, when: "not denied, not blamed, not asked, past"}
    - {say: wait at all; wait long|longer, unless: but; could|can not, when: "denied, past, by the writer, not blamed"}
    - {say: rarely|seldom have|had to wait; rarely will have to wait, when: not denied}
    - {say: no wait|waiting|queue|queues; no line at; no hidden fees|charges|costs; no extra charge|cost, unless: no wait staff; oh no; wait no, when: "not blamed, not asked, not request"}
    - say: had|have problem|problems|issue|issues|trouble|complaint|complaints; had|have a|any single problem|issue|complaint
      unless: until; till; before; but; previous; with that|this|you|people
      when: denied, by the writer|by nobody, fact, not blamed, not asked
    - say: had|have a|an|any problem|problems|issue|issues|trouble|complaint|complaints
      with: never
      unless: until; till; before; but; previous
      when: denied, not by the provider, not by another, not condition, not asked
    - {say: charge me; charge for; charge anything; charged me, unless: phone; battery; should; until; but, when: "denied, past, by the provider|by another"}
    - {say: on the house; for free; free of charge; at no charge|cost, with: gave|served|brought|threw|fixed|replaced|did|got|offered|sent|repaired|upgraded, when: "not denied, not blamed, not condition, not asked, not present"}
  examples: [{text: We never had to ask for more water., polarity: positive}]

- id: a-service-withheld-is-a-complaint
  why: Nobody tells what staff did not do, unless they should have done it.
  implies: a service that was due was not given
  as: complaint
  then: service withheld
  signs:
    - say: >-
        greet|acknowledge|apologise|apologize|refill|respond|reply|bother|honour|honor|refund|deliver|accommodate
      unless: tip; charge; have to; only; enough; more; without; until; if; unless
      when: denied, by the provider, past, fact, main, not praised, not asked
    - say: help|show|call|ask|come|tell|inform|warn|fix|care|smile|check|answer|offer|explain|mention|bring|listen|return|seat|serve|clean
      unless: not help but; tip; charge; have to; only; enough; more; without; until; if; unless
      when: denied, by the provider, trade, past, fact, main, not praised, not asked
    - say: no one|nobody greeted|acknowledged|answered|helped|checked|offered|apologized|apologised|responded|bothered|told|warned|explained|called
      when: not condition, not asked, not praised
    - {say: not even <action>; never even, unless: have|need|had to; charge|ask|want|mind|blink|hesitate, when: "by the provider, trade, not praised, not asked, not condition"}
    - {say: would not <action>; refused|refuses to, unless: charge; accept|take a|my|any tip|money|payment; let me pay; stop until; give up; if, when: "by the provider, trade, main, not praised, not asked"}
    - say: no <wanted facility>; no <table ware>; no napkins|towels|soap|refills|menu|menus|parking|seating|apology|explanation|condiments|sauce|sauces|straws|hangers|elevator|lift
      unless: need|needed|required|necessary; fee|fees|charge|problem|problems|issue|issues; please; ask|asked|order|ordered|want|wanted|said
      when: trade|main, not praised, not asked, not condition, not request, not by the writer, not by the reader
    - {say: only got|received|gave <number>; only gave|give me <number>; hardly|barely any, unless: left; minutes|hours|days|weeks; problem|problems|issue|issues|wait|line|traffic|pain|noise, when: "trade, not praised, not asked"}
    - say: were|was|are|ran|run out of; sold out of; always sold out
      unless: out of town|there|here|sight|state|business|the|this|my|control|line|luck|time|it|office|order|breath|ideas|work|school
      when: by the provider, not denied, not condition, not asked
    - {say: served|seated|helped before us|me; seated|sat|came|arrived|ordered after us|me, with: before; first; already; got, when: not denied}
  examples: [{text: They never responded., polarity: negative}]

- id: only-so-much-is-a-bargain
  why: '"Only" before a price or a wait says that it is less than one would expect.'
  implies: it cost less money or time than the writer expected
  as: praise
  then: better than it need be
  signs:
    - say: only
      unless: off; discount; refund; refunded; worth; tip; offered; credit; make|earn|made|earned|get|got|have|had|left|won; an|per hour; paid for|me|attention; gave; save|saved; not only; lost|lose|weigh
      when: before a price, not denied, not blamed, not condition, not asked
    - say: only
      with: wait; me|it take; took; away; ready; arrive; delivery; line
      unless: last|lasted|lasts; battery; left; before; spent; gave; massage; session; appointment; have|had; late
      when: before minutes, not denied, not blamed, not condition, not asked
    - {say: half the price|cost; a fraction of the price|cost, unless: not worth; worth half; should, when: "not denied, not blamed, not asked, not condition"}
    - {say: in and out in|within, with: minutes|mins|min, when: "not denied, not blamed"}
  examples: [{text: The whole repair was only $12., polarity: positive}]

- id: an-expectation-beaten-pleases
  why: What is quicker, bigger or cheaper than one had reckoned is a pleasant surprise.
  implies: it was better than the writer expected
  as: praise
  then: better than it need be
  signs:
    - say: quicker|faster|sooner|cheaper|easier|roomier|cleaner|quieter|earlier than
      with: than expected|promised|quoted|advertised|estimated|anticipated; than me expected|thought|anticipated|imagined|hoped; than me had expected|thought|hoped
      when: not denied, not asked
    - {say: under budget; ahead of schedule; less than the estimate|quote; less than quoted|estimated; below the estimate|quote, when: "not denied, fact, not blamed"}
  examples: [{text: The job came in below the estimate., polarity: positive}]

- id: an-expectation-missed-disappoints
  why: What is slower, smaller or dearer than one had reckoned, or than elsewhere, is a letdown.
  implies: it was worse than the writer expected
  as: complaint
  then: falling below the mark
  signs:
    - say: slower|smaller|pricier|dearer|later|thinner|flimsier|noisier|louder|harder|dirtier|longer than
      with: than expected|promised|quoted|advertised|estimated|pictured; than me expected|thought|hoped|wanted; than me had expected|hoped; than me would like; than it should
      unless: last|lasted|lasts; stay|stayed; live|lived
      when: not denied, not asked, not praised
    - {say: higher|pricier|dearer|more than everywhere|anywhere else; higher|pricier|dearer than elsewhere, with: price|prices|cost|costs|charge|charges|are, when: "not denied, not praised"}
    - {say: as cheap|good|big|nice|fresh|clean|tasty|fast|quick|large as, with: expect|expected|hoped|advertised|remember|remembered|pictured|promised; used to, unless: but, when: denied}
    - say: a bit|little|tad|touch <quality>; a little bit <quality>; kind of <quality>
      unless: different; more|less; but; like; surprised|surprising; early; new; similar; unique; sweet|spicy
      when: by a thing, predicate, trade, not praised, not blamed, not denied, not asked
    - {say: for my liking|taste|tastes, with: too; a bit|little|tad, when: not denied}
    - {say: in name only; a step below|down; below par|average|mediocre; putting it generously|mildly|kindly, when: "not denied, not asked"}
    - {say: <quality> at best, when: "last, not denied"}
    - {say: had a different experience; my experience was different, with: heard|told|reviews|said, when: "praised, not blamed"}
    - {say: surprised|amazed, with: still open|licensed|operating; still in business; not closed|shut down, when: not denied}
  examples: [{text: The drawer is thinner than advertised., polarity: negative}]

- id: naming-the-one-fault-is-finding-it
  why: '"My only complaint" is followed by a complaint, in whatever mild words.'
  implies: something fell short
  as: complaint
  then: falling below the mark
  signs:
    - say: >-
        only complaint|gripe|downside|negative|drawback|criticism|quibble|con|knock; one complaint|gripe|downside|drawback|criticism|quibble; if me had to change anything|one
      unless: more; enough; sooner; closer; far
      when: not denied, not asked
  examples: [{text: My only quibble is the size of the lovely plates., polarity: negative}]

- id: recommending-a-bad-thing-is-irony
  why: Nobody wants what is bad, so a place for those who do is no place to go.
  implies: only somebody who wanted a bad thing would choose it
  as: complaint
  then: falling below the mark
  signs:
    - say: >-
        if you like|love|enjoy|want waiting|queuing|paying|wasting|being|getting; if you want|like to waste|overpay|wait|lose|ruin; if you are looking to waste|lose;
        those who like|love|enjoy waiting|paying|wasting|being; unless you like|love|enjoy waiting|paying|wasting|being|getting
      unless: not|never go|come|choose; pampered|spoiled|spoilt|treated|surrounded|outdoors|outside; less; weight; your money's worth; a good|great
      when: not denied
    - {say: if you like|love|enjoy, unless: not; no; without; avoid; but; hate; horror; spicy; dark; crime, when: "praised, blamed, trade"}
  examples: [{text: Come here if you enjoy queuing and being counted., polarity: negative}]
