# Predicates that start, stop, prevent, allow, remove, return or keep a thing.
source: model-written
facts:
  Makes start: >-
    start, begin, commence, cause, trigger, spark, provoke, induce, produce, create, generate, introduce, initiate, launch, ignite, kindle, arouse, awaken, inspire,
    instil, instill, inflict, impose, incite, instigate, precipitate, spawn, sow, engender, wreak, attract, invite, emit, transmit, bring about, bring on, set off, spark
    off, touch off, kick off, take up, take to, lead to, result in, give rise to, bring in, usher in, phase in, give off, start/n, onset/n, outbreak/n, beginning/n,
    cause/n, source/n, introduction/n, arrival/n, draw in, put in place, roll out, pass on
  Undergoes start: >-
    start, begin, commence, appear, emerge, arise, erupt, develop, form, surface, materialise, materialize, strike, ensue, set in, kick in, break out, crop up, spring up,
    pop up, creep in, take hold, take root, come through, come true, go through, go ahead, be underway, be confirmed, be approved, succeed, bear fruit, take effect, come
    into force, be passed, get underway
  Makes stop: >-
    stop, end, halt, cease, finish off, terminate, discontinue, suspend, cancel, abolish, scrap, axe, drop, ditch, abandon, quit, interrupt, disrupt, revoke, rescind,
    overturn, reverse, undo, repeal, annul, waive, lift, withdraw, freeze, cure, extinguish, quench, douse, silence, stem, staunch, neutralise, neutralize, defuse,
    dispel, banish, eliminate, eradicate, exterminate, vanquish, conquer, overcome, break, dash, shatter, scupper, thwart, foil, derail, sabotage, shelve, disable,
    deactivate, disconnect, sever, close, give up, give up on, leave off, call off, cut off, cut out, cut short, break off, switch off, turn off, shut off, shut down,
    close down, put out, snuff out, stamp out, root out, clear up, phase out, write off, do away with, put a end to, put a stop to, put paid to, bring a end to, pull the
    plug on, call time on, be done with, be through with, be cured of, grow out of, swear off, kill off, end/n, ending/n, halt/n, cessation/n, termination/n,
    cancellation/n, suspension/n, abolition/n, cure/n, remedy/n, antidote/n, death/n, collapse/n, killer/n, eradication/n, elimination/n, interruption/n, withdrawal/n,
    defeat, throw out of court, strike down, quash, vote down, dismiss, wipe clean, put a halt to, break up, take off the market, turn away
  Undergoes stop: >-
    stop, end, cease, halt, terminate, expire, lapse, lift, pass, clear, resolve, die, perish, collapse, fail, fold, crumble, run out, give out, peter out, fizzle out,
    die out, die off, burn out, go out, cut out, dry up, clear up, blow over, wear off, fall through, come to a end, come to a halt, come to nothing, draw to a close,
    grind to a halt, go off, be over, be at a end, be finished, be done for, be history, be behind me, be behind us, be a thing of the past, be off, be no more, be dead,
    go dead, be extinct, be in ruins, be in tatters, go up in smoke, go down the drain, go out of the window, go out the window, no longer/r, wind up, shut down, close
    down, be cancelled, be canceled, run its course, go quiet, go silent, fall silent, be at a standstill, be on hold, come to a stop, come to a standstill, burn itself
    out, finish, wrap up
  Makes prevent: >-
    prevent, avert, avoid, block, deter, repel, resist, withstand, evade, dodge, escape, elude, preclude, forestall, inhibit, hinder, impede, obstruct, hamper, ban,
    prohibit, forbid, outlaw, veto, bar, exclude, deflect, intercept, discourage, control, counter, counteract, combat, fight, obscure, blot out, block out, keep out,
    shut out, lock out, screen out, filter out, drown out, keep away, keep off, keep at bay, hold back, hold off, hold at bay, ward off, fend off, stave off, head off,
    fight off, scare off, scare away, frighten off, frighten away, rule out, protect against, protect from, guard against, shield from, defend against, insure against,
    vaccinate against, save from, rescue from, spare, steer clear of, stay clear of, keep from, get in the way of, stand in the way of, interfere with, be immune to, be
    resistant to, be safe from, prevention/n, ban/n, protection/n, defence/n, defense/n, barrier/n, blocker/n, repellent/n, deterrent/n, immunity/n, resistance/n,
    obstacle/n, threat/n, shoo, shoo away, see off, fence out, seal out, stop from, keep clear of, appeal against/n, campaign against/n, fight against/n, battle
    against/n, protest against/n, petition against/n, vote against/n, objection to/n, opposition to/n, war on/n, delay to/n, delay in/n, veto on/n, embargo on/n,
    moratorium on/n, injunction against/n, guard against/n, insurance against/n, vaccine against/n, shield against/n, exemption from/n, escape from/n, shelter from/n,
    danger to/n, risk to/n, hurdle to/n, block on/n, treatment for/n
  Makes allow: >-
    permit, enable, unleash, let in, let through, let loose, open the door to, pave the way for, expose to, be exposed to, leak in, admit, let out, let pass, let go on,
    turn a blind eye to, tolerate, legalise, legalize, authorise, authorize, green-light, wave through
  Makes remove: >-
    remove, erase, delete, clear, purge, expel, extract, strip, steal, nick, pinch, swipe, confiscate, seize, repossess, snatch, loot, plunder, embezzle, siphon, devour,
    dissolve, fell, chop down, cut down, dismantle, obliterate, annihilate, demolish, raze, uproot, discard, squander, waste, mislay, deduct, absorb, take away,
    carry off, carry away, wipe out, wipe away, wipe off, wash away, wash out, wash off, sweep away, blow away, clear away, clear out, flush out, weed out, drive out,
    drive away, drive off, chase away, chase off, throw away, throw out, tear down, pull down, rip out, rub out, burn down, soak up, make off with, run off with, walk off
    with, get rid of, dispose of, fritter away, gamble away, siphon off, removal/n, remover/n, loss/n, theft/n, disappearance/n, destruction/n, waste/n, deletion/n,
    departure/n, suck up, mop up, sweep up, hoover up, vacuum up, scrub off, scrape off, strip away, strip out, lift out, dig out, dig up, tow away, haul away, cart away,
    claw back, take back, knock off, burn off, drain off, impound
  Undergoes remove: >-
    vanish, disappear, evaporate, dissolve, dissipate, disperse, depart, leave, flee, go away, melt away, fade away, slip away, wash away, blow away, drift away, move
    out, move away, move on, clear off, come out, come off, wash out, wash off, come down, fall down, burn down, go missing, be gone, have gone, be missing, be lost, be
    nowhere, gone/a, missing/a, absent/a, nonexistent/a, non-existent/a, unavailable/a, lacking/a, move to another, transfer to another, move abroad, emigrate, fly away,
    fly off, run off, run away, swim away, wander off, drop out, fall out, be nowhere to be seen, be out of stock, be sold out, sell out, be used up, fly south, head off,
    head away, move off, decamp, retire
  Makes return: >-
    restore, revive, renew, resume, restart, reinstate, reintroduce, reopen, reignite, rekindle, reawaken, resurrect, reconnect, reactivate, rebuild, recover, regain,
    retrieve, reclaim, recoup, salvage, bring back, give back, hand back, put back, turn back on, switch back on, take up again, relapse into,
    return/n, recurrence/n, revival/n, resurgence/n, restoration/n, resumption/n, comeback/n
  Undergoes return: >-
    return, recur, reappear, resurface, resume, restart, revive, rebound, reopen, reignite, regrow, reoccur, re-emerge, come back, grow back, creep back, bounce back,
    flood back, start again, start up again, come back on, turn up, be back, be back on
  Makes keep: maintain, preserve, sustain, retain, conserve, uphold, prop up, keep up, keep alive, hold on to, hang on to, harbour, harbor, perpetuate, continue, keep
  Undergoes keep: >-
    persist, linger, continue, endure, remain, drag on, go on, carry on, rumble on, live on, hang around, be still there, be still here, hold firm, stand firm, stay put,
    be here to stay, be ongoing
