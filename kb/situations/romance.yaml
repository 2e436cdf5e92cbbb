# Romance: attraction, dates, love, marriage, jealousy, infidelity and breaking up.
source: model-written
situations:
  # Attraction
  budding romance: {is: good fortune, feel: 0.6 joy 0.7 anticipation 0.45 love 0.4}
  have a crush: {is: budding romance, say: have crush on <someone>; catch feelings; have feelings for <someone>; take shine to <someone>; make me blush}
  crush notices me: {is: budding romance, feel: 0.65 joy 0.75 surprise 0.3 anticipation 0.4, say: crush text|message|notice me; crush smile at me; crush talk to me; <someone> wink at me}
  eyes meet: {is: budding romance, say: our eyes meet; can not take my eyes off; love at first sight; sparks fly; instant chemistry|connection}
  swap numbers: {is: budding romance, say: ask for my number; give me one's number; exchange|swap numbers; match on tinder|bumble|hinge}
  be asked out: {is: budding romance, say: ask me out; ask me on date; ask me to prom|dance; agree to go out with me}
  feelings are returned: {is: budding romance, feel: 0.8 joy 0.9 love 0.6 surprise 0.2, say: like|love me back; feeling be mutual; have feelings for me; confess one's love}
  meet someone special: {is: budding romance, say: meet someone special|new; meet love of my life; find my soulmate; meet my future spouse; person of my dreams}
  fall in love: {is: budding romance, feel: 0.8 joy 0.85 trust 0.4 love 0.9, say: fall in love; head over heels; sweep me off my feet; steal my heart; fall for each other}
  have a secret admirer: {is: pleasant surprise, say: secret admirer; anonymous valentine; find love note}
  date ahead: {is: treat ahead, feel: 0.5 anticipation 0.8 joy 0.45 fear 0.15, say: have date tonight|tomorrow; get ready for date; going on date; plan date; what to wear on date}
  first date nerves: {is: ordeal ahead, feel: 0.1 anticipation 0.65 fear 0.45 anxiety 0.4, say: blind date; before first date; first date nerves|jitters}
  work up to asking: {is: ordeal ahead, feel: 0 fear 0.55 anticipation 0.6 anxiety 0.4, say: courage to ask <someone> out; confess my feelings; tell <someone> how i feel; make first move}
  wait for a text back: {is: awaiting news, say: wait for <someone> to text|call; wait by phone; wait for text back; wonder if <someone> like me}
  date goes well: {is: budding romance, say: date go well; second date; not want night to end; walk me home}
  first kiss: {is: budding romance, feel: 0.75 joy 0.85 love 0.6 surprise 0.2, say: first kiss; kiss for first time; our lips meet; finally kiss; kiss goodnight}
  become a couple: {is: budding romance, say: start dating; ask me to be one's partner; become couple; officially together|dating; get together with crush}

  # Being in love
  loving moment: {is: being loved}
  hear I love you: {is: loving moment, say: tell me <someone> love me; say <someone> love me; say i love you; whisper i love you; those three words}
  hold hands: {is: loving moment, feel: 0.6 joy 0.6 trust 0.55 love 0.7, say: hold hands; hold|squeeze my hand; walk hand in hand; arm in arm}
  cuddle up: {is: loving moment, say: cuddle|snuggle with <romantic partner>; cuddle|snuggle up; in each other arms; wrap arms around me; hold me close|tight; head on one's shoulder|chest}
  be kissed tenderly: {is: loving moment, say: kiss my forehead|cheek; kiss me softly|gently|tenderly; <romantic partner> kiss me; stroke my hair}
  gaze at each other: {is: loving moment, say: gaze into one's eyes; look into each other eyes; way <someone> look at me}
  be given flowers: {is: loving moment, feel: 0.7 joy 0.8 surprise 0.3 love 0.6, say: bring|send|buy|give me flowers|roses; receive bouquet; dozen roses}
  get a love letter: {is: loving moment, say: love letter|note; write me poem|song; good morning text; serenade me}
  romantic evening: {is: loving moment, say: candlelit|candlelight dinner; date night; slow dance; watch sunset together; romantic dinner|evening|getaway|weekend}
  be pampered by a partner: {is: loving moment, say: breakfast in bed; <romantic partner> cook me dinner; run me bath; rub my feet|back; <romantic partner> spoil me}
  be called beautiful: {is: loving moment, say: call me beautiful|gorgeous|handsome; tell me i look beautiful|gorgeous; make me feel special|wanted}
  wake up together: {is: loving moment, say: wake up next to <romantic partner>; lazy morning together; come home to <romantic partner>}
  lovers are reunited: {is: loving moment, say: reunite with <romantic partner>; finally see my <romantic partner>; run into one's arms; together again; together at last}
  steady love: {is: keeping faith, feel: 0.7 trust 0.85 joy 0.5 love 0.7}
  partner is faithful: {is: steady love, say: stay|remain faithful; only have eyes for; devoted spouse|partner; never look at another person}
  partner supports me: {is: steady love, say: <romantic partner> support me; <romantic partner> be my rock; <romantic partner> take care of me; love me no matter what; love me unconditionally}
  grow old together: {is: steady love, say: grow old together; rest of my life with; still in love; happily married; still going strong}
  no secrets between us: {is: steady love, say: no secrets between us; trust each other; let my guard down; feel safe with <someone>}

  # Commitment
  romantic milestone: {is: happy occasion, feel: 0.85 joy 0.9 trust 0.4 love 0.7}
  be proposed to: {is: romantic milestone, feel: 0.85 joy 0.9 surprise 0.5 love 0.7, say: propose to me; ask me to marry; <romantic partner> propose; get down on one knee; pop question; will you marry me}
  get engaged: {is: romantic milestone, say: get engaged; accept one's proposal of marriage; agree to marry me; announce engagement; engagement party; ring on my finger}
  plan to propose: {is: treat ahead, feel: 0.5 anticipation 0.8 joy 0.4 fear 0.2, say: plan|going to propose to <romantic partner>; buy engagement ring; plan proposal for <romantic partner>}
  plan a wedding: {is: treat ahead, say: plan wedding; set wedding date; pick|choose wedding dress|venue; days until wedding; send save the dates}
  get married: {is: romantic milestone, say: get married; my wedding day; tie knot; walk down aisle; just married; marry my best friend}
  exchange vows: {is: romantic milestone, feel: 0.8 joy 0.75 trust 0.75 love 0.8, say: exchange vows|rings; renew vows; till death do us part; in sickness and in health; to have and to hold}
  go on honeymoon: {is: romantic milestone, say: go on honeymoon; our honeymoon; first dance}
  mark an anniversary: {is: romantic milestone, say: celebrate anniversary; our anniversary; wedding anniversary; anniversary dinner}
  move in together: {is: fresh start, feel: 0.6 joy 0.6 anticipation 0.55 trust 0.4 love 0.4, say: move in together; move in with <romantic partner>; first home|apartment|flat together; start life together}
  meet the partner's parents: {is: ordeal ahead, say: meet <romantic partner> parents; meet future in-law; meet parents for first time}
  get cold feet: {is: ordeal ahead, feel: -0.3 fear 0.6 anxiety 0.6, say: get|have cold feet; wedding jitters; not ready to commit; things move too fast}
  lovers make up: {is: trouble over, feel: 0.65 joy 0.7 trust 0.4 love 0.5, say: kiss and make up; get back together; save our marriage; rekindle romance|love|relationship; work things out}

  # Rejection and bad dates
  romantic rejection: {is: being rejected}
  be turned down for a date: {is: romantic rejection, say: crush reject me; turn me down; turn down my marriage proposal; not interested in me; refuse to marry me}
  love in vain: {is: romantic rejection, feel: -0.6 sadness 0.8, say: unrequited love; not love|like me back; not feel same way; one sided love; not know i exist}
  be kept as a friend: {is: romantic rejection, say: just want to be friends; only see me as friend; friend zone; friendzone me}
  crush has someone else: {is: romantic rejection, feel: -0.55 sadness 0.7 envy 0.5, say: in love with someone else; crush have partner; marry|date someone else; choose someone else over me}
  be stood up: {is: romantic rejection, feel: -0.6 anger 0.6 sadness 0.6, say: stand me up; get|be stood up; date not show|turn up}
  be ghosted: {is: romantic rejection, say: ghost me; never call me again; never hear from <someone> again; disappear without word}
  be led on: {is: being betrayed, say: lead me on; string me along; play|toy with my feelings|heart; mixed signals}
  date goes badly: {is: letdown, feel: -0.45 disgust 0.35 sadness 0.35, say: date from hell; no chemistry|spark; date go badly; awkward first date; look nothing like one's photos|pictures}
  be catfished: {is: being cheated, say: catfish me; fake dating profile; lie about one's age; romance scam}
  get the ick: {is: gross behaviour, feel: -0.5 disgust 0.7, say: get|give ick; sloppy|slobbery kiss; cheesy pickup line; tongue down my throat}
  be forever single: {is: being alone, feel: -0.5 sadness 0.7 fear 0.25 pessimism 0.4, say: still single; never find love; never had partner; single on valentine; nobody will ever love me}

  # Strain
  lovers quarrel: {is: quarrelling, feel: -0.55 anger 0.7 sadness 0.35}
  argue with a partner: {is: lovers quarrel, say: argue|fight|quarrel with <romantic partner>; argument|row with <romantic partner>; <romantic partner> <shouting verb> at me; we fight all time; we keep fighting|arguing}
  partner storms off: {is: lovers quarrel, say: <romantic partner> storm out|off; <romantic partner> hang up on me; <romantic partner> slam door; go to bed angry; make me sleep on couch|sofa}
  partner forgets the day: {is: being ignored, feel: -0.55 anger 0.55 sadness 0.6, say: forget our anniversary; forget valentine; get nothing for valentine|anniversary}
  partner neglects me: {is: being ignored, feel: -0.55 sadness 0.6 anger 0.5, say: <romantic partner> <ignoring verb> me; <romantic partner> never listen; not make time for me; barely look at me; not touch me anymore}
  partner belittles me: {is: being insulted, feel: -0.65 anger 0.65 sadness 0.55, say: <romantic partner> criticise|criticize|<mocking verb> me; compare me to one's ex; <romantic partner> call me fat|stupid|ugly}
  partner wastes our money: {is: being betrayed, say: gamble away our savings|money; hide debt from me; empty our account; spend our savings without}
  partner will not commit: {is: letdown, say: <romantic partner> not commit; still not propose; keep me secret; not want relationship}
  love cools: {is: heartbreak, feel: -0.55 sadness 0.7, say: fall out of love; spark be gone; loveless marriage; <romantic partner> become|grow distant|cold; live like roommates|strangers}
  relationship on the rocks: {is: hard times, say: marriage|relationship on rocks; marriage|relationship fall apart; rough patch; marriage|relationship problems; marriage be in trouble}
  we need to talk: {is: ordeal ahead, feel: -0.35 fear 0.6 anticipation 0.35 anxiety 0.6, say: say|text we need to talk; going to leave|dump me; threaten to leave me}
  lovers live apart: {is: parting, say: long distance relationship; miss my <romantic partner>; away|apart from my <romantic partner>; <romantic partner> move away|abroad; say goodbye to <romantic partner>}
  family opposes the match: {is: being rejected, feel: -0.55 sadness 0.6 anger 0.5, say: parent disapprove of <romantic partner>; parent oppose marriage|relationship; forbid us to marry; keep us apart}
  abusive relationship: {is: being attacked, feel: -0.8 fear 0.75 anger 0.45 sadness 0.45}
  partner controls me: {is: abusive relationship, feel: -0.65 anger 0.6 fear 0.5 sadness 0.3, say: controlling|possessive <romantic partner>; go through my phone; not let me see my friends; track my location; gaslight me}
  partner hits me: {is: abusive relationship, say: <romantic partner> beat|choke|<hitting verb> me; abusive <romantic partner>; raise hand to me; domestic violence|abuse}
  live in fear of a partner: {is: abusive relationship, feel: -0.6 fear 0.8 anxiety 0.5, say: walk on eggshells; <romantic partner> threaten me; hide bruises}
  ex will not let go: {is: being menaced, feel: -0.6 fear 0.7 anger 0.5, say: ex stalk|harass|threaten me; ex keep calling|texting; ex show|turn up at my house|door|work; ex not leave me alone}
  escape a bad relationship: {is: trouble over, say: leave abusive|toxic relationship|marriage; finally leave my <romantic partner>; free of|from my ex; dodge bullet}

  # Jealousy and infidelity
  romantic jealousy: {is: being betrayed, feel: -0.5 anger 0.6 sadness 0.4 fear 0.3 envy 0.6}
  partner flirts with others: {is: romantic jealousy, say: <romantic partner> flirt with <someone>; <romantic partner> check out other people; wandering eye; <romantic partner> dance with another}
  partner is close to an ex: {is: romantic jealousy, say: still text|see one's ex; still talk to one's ex; not over one's ex; call me by ex name}
  suspect an affair: {is: romantic jealousy, feel: -0.55 fear 0.55 anger 0.5 sadness 0.35 anxiety 0.5, say: lipstick on collar; smell of another perfume; <romantic partner> hide phone; suspect <romantic partner> of cheating; <romantic partner> stay out all night}
  partner is unfaithful: {is: being betrayed, feel: -0.8 anger 0.8 sadness 0.65 disgust 0.45}
  be cheated on: {is: partner is unfaithful, say: cheat on me; <romantic partner> cheat; <romantic partner> have affair; <romantic partner> be unfaithful; two time me; see someone behind my back}
  catch a partner in the act: {is: partner is unfaithful, feel: -0.8 anger 0.8 surprise 0.5 disgust 0.55 sadness 0.55, say: catch <someone> cheating; in bed with another|someone; <romantic partner> kiss another|someone; see <romantic partner> with another person}
  find the messages: {is: partner is unfaithful, say: find texts|messages from another person; find <romantic partner> on tinder; <romantic partner> sext; secret second phone}
  partner sleeps with my friend: {is: partner is unfaithful, say: sleep with my <friend>; hook up with my <friend>; affair with my <friend>; sleep with my sibling}
  partner leads a double life: {is: partner is unfaithful, feel: -0.75 anger 0.7 surprise 0.55 sadness 0.55 disgust 0.4, say: lead|live double life; turn out to be married; <romantic partner> lie to me; relationship|marriage be lie}
  someone else cheats: {is: moral offence, say: cheat on one's spouse|partner; have affair with married person; leave pregnant spouse|partner; sleep around}
  cheat on a partner: {is: own wrongdoing, say: i cheat on <someone>; i have affair; i kiss someone else; i be unfaithful}
  be accused of cheating: {is: unfair treatment, say: accuse me of cheating|flirting; accuse me of having affair; <romantic partner> not trust me}

  # Breaking up
  relationship ends: {is: heartbreak}
  be dumped: {is: relationship ends, say: break up with me; dump me; <romantic partner> leave me; end things with me; walk out on me; finish with me}
  couple breaks up: {is: relationship ends, say: we break|split up; break up with <romantic partner>; relationship end; end of relationship|marriage; over between us; go through breakup; call it quits}
  be dumped by text: {is: relationship ends, feel: -0.7 sadness 0.7 anger 0.65, say: dump me by|over|via text; break up by|over|via text; dump me on my birthday}
  be left for another: {is: relationship ends, feel: -0.8 sadness 0.8 anger 0.6, say: leave me for <someone>; leave me for another|someone; run off with <someone>; <romantic partner> find someone else}
  be told the love is gone: {is: relationship ends, say: not love me anymore; no longer love me; never love me; stop loving me}
  have a broken heart: {is: relationship ends, say: break my heart; rip my heart out; heart in pieces; nurse broken heart}
  get divorced: {is: relationship ends, say: get divorce|divorced; file|ask for divorce; want divorce; divorce papers; marriage end|fail|collapse; go through divorce}
  bitter divorce: {is: lovers quarrel, say: messy|bitter|nasty|ugly divorce; ex take everything; ex drag me to court}
  wedding is called off: {is: relationship ends, say: call off wedding|engagement; break off engagement; leave me at altar; give ring back; jilt me}
  partner moves out: {is: relationship ends, say: <romantic partner> move out; <romantic partner> pack one's bags; trial separation; take off wedding ring; empty side of bed}
  take a break from each other: {is: relationship ends, feel: -0.45 sadness 0.6 fear 0.3, say: <romantic partner> need space; <romantic partner> want break; time apart; see other people}
  break someone's heart: {is: own wrongdoing, say: i break one's heart; i push <someone> away; i ruin our relationship; i take <someone> for granted}
  pine for an ex: {is: relationship ends, feel: -0.6 sadness 0.85 love 0.4, say: miss my ex; still love my ex; can not get over <someone>; one that got away; want <someone> back}
  ex moves on: {is: relationship ends, feel: -0.55 sadness 0.7 envy 0.45 anger 0.2, say: ex get married|engaged; ex have new partner; see ex with someone; ex move on}
  run into an ex: {is: nasty shock, feel: -0.25 surprise 0.6 sadness 0.25 fear 0.2, say: run|bump into my ex; ex text|call me; ex walk in}
  get over an ex: {is: fresh start, say: finally over <someone>; get over my ex; ready to date again; love again; heart heal}

  # Small turns of a love life
  partner confesses: {is: partner is unfaithful, feel: -0.75 sadness 0.7 anger 0.65 surprise 0.5, say: confess to affair; admit to cheating|affair; tell me there be someone else}
  can not trust again: {is: heartbreak, feel: -0.55 sadness 0.6 fear 0.45 cynicism 0.4, say: never trust anyone again; have trust issues; give up on love|dating; get hurt again}
  be used in love: {is: being betrayed, feel: -0.7 anger 0.65 sadness 0.6 disgust 0.45, say: use me for sex|money; only want one thing; marry me for money; just rebound}
  partner is slovenly: {is: gross behaviour, feel: -0.5 disgust 0.7 anger 0.35, say: <romantic partner> never shower|wash; <romantic partner> reek of alcohol|beer|smoke; <romantic partner> have bad breath}
  watch a couple slobber: {is: gross behaviour, feel: -0.35 disgust 0.6, say: couple make out in public; couple be all over each other; eat each other faces}
  envy happy couples: {is: being alone, feel: -0.45 sadness 0.6 envy 0.65, say: surrounded by couples; only single one; always attendant never newlywed; couples everywhere}
  partner shows me off: {is: loving moment, feel: 0.7 joy 0.7 trust 0.45 pride 0.35 love 0.5, say: introduce me to one's parents|family; show me off; call me one's soulmate}
  plan a future together: {is: treat ahead, feel: 0.65 anticipation 0.7 joy 0.55 trust 0.45 love 0.5 hope 0.5, say: plan future together; talk about getting married; build life together; want to start family}
  friend becomes a lover: {is: budding romance, feel: 0.7 joy 0.75 surprise 0.35 trust 0.4 love 0.6, say: more than friends; friendship turn|blossom into love; fall for my best friend}
  be tongue-tied before a crush: {is: loss of face, say: make fool of myself in front of crush; crush find out i like; crush laugh at me}

  # Hopes and memories
  proposal is accepted: {is: romantic milestone}
  count the days to a lover's return: {is: treat ahead, feel: 0.55 anticipation 0.85 joy 0.45 love 0.5}
  remember how we met: {is: loving moment, feel: 0.6 joy 0.6 love 0.6 sentimentality 0.7}
  partner remembers the day: {is: loving moment, feel: 0.7 joy 0.75 surprise 0.25 love 0.6}
  hope for another chance at love: {is: something ahead, feel: 0.25 anticipation 0.65 hope 0.7}
  come across an ex's things: {is: relationship ends, feel: -0.4 sadness 0.65 sentimentality 0.6}
  suspicion of a partner proves groundless: {is: trouble over, feel: 0.55 joy 0.55 trust 0.5 surprise 0.3}
  dating leads nowhere: {is: letdown, feel: -0.45 sadness 0.5 disgust 0.25 pessimism 0.5}
