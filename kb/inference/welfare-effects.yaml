# Predicates by which a person, a creature or a thing fares better or worse.
source: model-written
facts:
  Makes help: >-
    rescue, save, protect, defend, shield, shelter, safeguard, guard, fund, finance, sponsor, subsidise, subsidize, benefit, aid, pollinate, nurse, champion, support
  Makes consume: eat, drink, spend, nibble, chew, gnaw, feed on, graze on
  Makes favour: >-
    free, liberate, release, pardon, acquit, exonerate, vindicate, parole, bail out, let off, set free, reward, honour, honor, decorate, knight, crown, elect, re-elect,
    reelect, appoint, hire, employ, shortlist, nominate, praise, applaud, endorse, back, arm, empower, favour, favor, abet, compensate, reimburse, resuscitate, rehouse,
    rehire, upgrade, promote, reinstate, let out, let back in, find innocent, bail, bankroll, cheer, celebrate, welcome back, give a raise, give a medal, give a
    promotion, give a bonus, readmit, recruit, unban, tip off
  Undergoes help: thrive, flourish, prosper, bloom, blossom, survive, be intact, be unharmed, be safe, come together, pan out
  Undergoes favour: >-
    succeed, triumph, win, score, prevail, excel, qualify, graduate, recover, rally, profit, benefit, escape, get away, get off, get out, get ahead, pull ahead, pull
    through, come first, come top, come out on top, walk free, go free, break free, cash in, do well, go well, make a fortune, make a profit, take the lead, take off, get
    away with it, go unpunished, be at large, be on the loose, be out on bail, be ahead, be in the lead, be in power, be on top, be alive, be on the mend, be in business,
    victorious/a, unharmed/a, unscathed/a, undefeated/a, unbeaten/a, successful/a, rich/a, free/a, equalise, equalize, gain ground, get rich, grow rich, grow strong, grow
    stronger, get stronger, get elected, get promoted, get the job, get the contract, get the credit, get parole, get bail, make bail, make million, make the final, reach
    the final, top the table, top the chart, break the record, finish first, finish ahead, dominate, go top, be top, be winning, be out of prison, be out of jail, be back
    on the street, be in charge, take power, seize power, stay in power, go scot-free, get off lightly, slip through, regroup, wealthy/a, richer/a, unstoppable/a, get
    away with, make off, be grant bail, be give bail
  Makes harm: >-
    harm, hurt, injure, wound, maim, cripple, kill, slay, murder, poison, drown, strangle, choke, suffocate, smother, stab, bite, sting, maul, attack, assault, batter,
    bomb, shell, ambush, besiege, crush, trample, smash, wreck, ruin, spoil, destroy, devastate, ravage, damage, mar, blight, corrupt, contaminate, pollute, infect,
    infest, taint, tarnish, scratch, stain, scorch, burn, flood, soak, tear, rip, shred, snap, crack, chip, bury, warp, corrode, rot, clog, jam, vandalise, vandalize,
    trash, flatten, sink, bankrupt, impoverish, jeopardise, jeopardize, endanger, threaten, compromise, impair, hack, blow up, mess up, screw up, chew up, tear up, break
    into, prey on, gnaw through, chew through, knock down, damage/n, harm/n, ruin/n, attack/n, overwrite, smash up, total, write off, gut, scald, singe, dent, scuff,
    buckle, puncture, waterlog, swamp, frazzle, brick, mangle, garble, tangle, crumple, strip bare
  Makes punish: >-
    execute, shoot, betray, rob, mug, cheat, catch, expel, suspend, ban, beat, arrest, detain, apprehend, jail, imprison, incarcerate, convict, sentence, indict,
    prosecute, sue, fine, punish, penalise, penalize, sanction, discipline, reprimand, disqualify, disbar, deport, extradite, exile, evict, sack, fire, dismiss, demote,
    relegate, oust, depose, overthrow, topple, impeach, unseat, defeat, rout, thrash, trounce, outscore, outbid, outsell, outwit, humiliate, disgrace, discredit, expose,
    unmask, trap, handcuff, raid, boycott, blacklist, cull, swat, squash, lock up, lock away, put away, put behind bars, lay off, kick out, vote out, knock out, send off,
    strike off, shoot down, gun down, run over, beat up, round up, hunt down, take down, injury/n, defeat/n, arrest/n, downfall/n, conviction/n, rule against, find
    against, side against, turn on, turn against, testify against, vote against, outplay, outrun, outclass, outperform, outpace, outsmart, outvote, overtake, overpower,
    undercut, eliminate, hammer, crush, capture, nab, bust, deplatform, ostracise, shun, boo, jeer, bench, exclude, dethrone, disarm, repel, rumble, catch out, see
    through, find guilty, throw out, chuck out, boot out, force out, drive out, show the door, send down, turn in, shut down, close down, wipe out, run out of town, force
    into exile, pull over, reject, turn down, pass over, case against/n, charge against/n, complaint against/n, claim against/n, lawsuit against/n, allegation against/n,
    evidence against/n, vendetta against/n, plot against/n
  Undergoes harm: >-
    suffer, falter, flounder, founder, wither, wilt, rot, decay, spoil, drown, starve, suffocate, crash, break, shatter, snap, crack, burst, explode, burn, rust, corrode,
    capsize, backfire, flop, go wrong, go badly, go bad, go to waste, break down, fall apart, come apart, cave in, blow up, wear out, pack up, pack in, conk out, give
    way, catch fire, be in danger, be at risk, be out of action, sink, collapse, overturn, derail, run aground, seize up, freeze up, misfire, malfunction, go offline, go
    up in flames, burn out, fall to pieces, fall to bits, perish, flood, be in flames, be on fire
  Undergoes punish: >-
    lose, struggle, choke, die, pass away, fall, fail, surrender, resign, flee, retreat, go bankrupt, go bust, go broke, go under, go out of business, go to prison, go to
    jail, give up, come last, fall behind, fall ill, fall sick, drop out, pull out, step down, back down, close down, shut down, be behind bars, be in prison, be in jail,
    be in custody, be under arrest, be on trial, be in trouble, be out of business, be out of work, bankrupt/a, broke/a, injured/a, ill/a, dead/a, stumble, trip, slip up,
    blunder, fumble, crash out, bow out, go to pieces, fall off, fall over, fall through the ice, fall flat, get year, get life, be give year, get caught, get lost, get
    stuck, be stuck, be stranded, be on the run, be in debt, be in hospital, be in exile, be in disarray, be on the ropes, be on the back foot, trail, lag behind, finish
    last, finish bottom, miss out, miss the deadline, miss the penalty, miss the target, miss the cut, miss the train, miss the flight, run out of time, run out of money,
    run out of fuel, plead guilty, concede, forfeit, fold, capitulate, lose face, lose out, come off worse, pay the price, face charge, face trial, stand trial, serve
    time, do time, be outnumbered, be surrounded, penniless/a, homeless/a, jobless/a, outnumbered/a, go hungry, go without, leave empty-handed, leave with nothing, get
    nothing, come away with nothing, empty-handed/a, trapped/a, cornered/a, stranded/a, be in a cell, be in handcuffs, be in the dock, be in chains, cut herself, hurt
    herself, concede goal, be denied bail, drop the ball, lose the plot
  Makes mend: >-
    fix, repair, mend, heal, treat, solve, resolve, settle, improve, correct, rectify, remedy, sort out, iron out, patch, patch up, straighten out, put right,
    help, help with, work wonders for, work wonders on, fix/n, solution/n, improvement/n
  Undergoes mend: improve, mend, heal, get better, be better
  Makes worsen: worsen, aggravate, exacerbate, make worse, deterioration/n, worsening/n
  Undergoes worsen: worsen, deteriorate, degenerate, get worse, be worse, go downhill
  Makes prefer: >-
    side with, rule for, rule in favour of, rule in favor of, find for, find in favour of, find in favor of, decide for, go to, turn to, switch to, defect to, believe,
    choose, pick, select, vote for, sign with, agree with, award to, give to, lose to, leave for, go with, trust, prefer, listen to
  Makes expose: >-
    identify, name, trace, spot, film, recognise, recognize, track down, disturb, report, question, charge, corner, chase, chase off, scatter, mute, outnumber, ignore,
    investigate, search, photograph, confront, challenge, ground, frustrate
