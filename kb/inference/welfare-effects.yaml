# Predicates by which a person, a creature or a thing fares better or worse.
source: model-written
facts:
  Makes help: rescue, save, protect, defend, shield, shelter, safeguard, guard, fund, finance, sponsor, subsidise, subsidize, benefit, aid, pollinate, nurse
  Makes consume: eat, drink, spend, nibble, chew, gnaw, feed on, graze on
  Makes favour: >-
    free, liberate, release, pardon, acquit, exonerate, vindicate, parole, bail out, let off, set free, reward, honour, honor, decorate, knight, crown, elect,
    re-elect, reelect, appoint, hire, employ, shortlist, nominate, praise, applaud, endorse, back, arm, empower, favour, favor, abet, compensate, reimburse, resuscitate,
    rehouse, rehire, upgrade, promote, reinstate
  Undergoes help: thrive, flourish, prosper, bloom, blossom, survive, be intact, be unharmed, be safe
  Undergoes favour: >-
    succeed, triumph, win, score, prevail, excel, qualify, graduate, recover, rally, profit, benefit, escape,
    get away, get off, get out, get ahead, pull ahead, pull through, come first, come top, come out on top, walk free, go free, break free, cash in, do well, go well,
    make a fortune, make a profit, take the lead, take off, get away with it, go unpunished, be at large, be on the loose, be out on bail, be ahead, be in the lead,
    be in power, be on top, be alive, be on the mend, be in business, victorious/a, unharmed/a, unscathed/a, undefeated/a, unbeaten/a, successful/a, rich/a, free/a
  Makes harm: >-
    harm, hurt, injure, wound, maim, cripple, kill, slay, murder, poison, drown, strangle, choke, suffocate, smother, stab, bite, sting, maul, attack,
    assault, batter, bomb, shell, ambush, besiege, crush, trample, smash, wreck, ruin, spoil, destroy, devastate, ravage, damage, mar, blight, corrupt, contaminate,
    pollute, infect, infest, taint, tarnish, scratch, stain, scorch, burn, flood, soak, tear, rip, shred, snap, crack, chip, bury, warp, corrode, rot, clog, jam, vandalise, vandalize,
    trash, flatten, sink, cripple, bankrupt, impoverish, jeopardise, jeopardize, endanger, threaten, compromise, impair, hack, blow up, mess up, screw up,
    chew up, tear up, break into, prey on, gnaw through, chew through, knock down, damage/n, harm/n, ruin/n, attack/n
  Makes punish: >-
    execute, shoot, betray, rob, mug, cheat, catch, expel, suspend, ban, beat, arrest, detain, apprehend, jail, imprison, incarcerate, convict, sentence, indict, prosecute, sue, fine, punish, penalise, penalize, sanction, discipline, reprimand,
    disqualify, disbar, deport, extradite, exile, evict, sack, fire, dismiss, demote, relegate, oust, depose, overthrow, topple, impeach, unseat, defeat, rout, thrash,
    trounce, outscore, outbid, outsell, outwit, humiliate, disgrace, discredit, expose, unmask, trap, handcuff, raid, boycott, blacklist, cull, swat, squash,
    lock up, lock away, put away, put behind bars, lay off, kick out, vote out, knock out, send off, strike off, shoot down, gun down, run over, beat up, round up,
    hunt down, take down, injury/n, defeat/n, arrest/n, downfall/n, conviction/n
  Undergoes harm: >-
    suffer, falter, flounder, founder, wither, wilt, rot, decay, spoil, drown, starve, suffocate, crash, break, shatter, snap, crack, burst, explode, burn, rust, corrode,
    capsize, backfire, flop, go wrong, go badly, go bad, go to waste, break down, fall apart, come apart, cave in, blow up, wear out, pack up, pack in, conk out, give way,
    catch fire, be in danger, be at risk, be out of action
  Undergoes punish: >-
    lose, struggle, choke, die, pass away, fall, fail, surrender, resign, flee, retreat, go bankrupt, go bust, go broke, go under, go out of business, go to prison, go to jail, give up,
    come last, fall behind, fall ill, fall sick, drop out, pull out, step down, back down, close down, shut down, be behind bars, be in prison, be in jail, be in custody,
    be under arrest, be on trial, be in trouble, be out of business, be out of work, bankrupt/a, broke/a, injured/a, ill/a, dead/a
  Makes mend: >-
    fix, repair, mend, heal, treat, solve, resolve, settle, improve, correct, rectify, remedy, sort out, iron out, patch, patch up, straighten out, put right,
    help, help with, work wonders for, work wonders on, fix/n, solution/n, improvement/n
  Undergoes mend: improve, mend, heal, get better, be better
  Makes worsen: worsen, aggravate, exacerbate, make worse, deterioration/n, worsening/n
  Undergoes worsen: worsen, deteriorate, degenerate, get worse, be worse, go downhill
