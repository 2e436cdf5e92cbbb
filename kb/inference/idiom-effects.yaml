# More predicates and idioms, by the effect that is their usual sense.
source: model-written
facts:
  Makes more: >-
    ratchet up, dial up, amp up, pump up, hike up, notch up, bulk up, firm up, shore up, stock up on, load up on, double down on, add fuel to, pour fuel on,
    fan the flames of, give a boost to, breathe life into, send soaring, quintuple, upsize, potentiate, accentuate, fortify, invigorate, energise, energize,
    galvanise, expedite, fast-track, stockpile, uprate, uplift/n, upswell/n, groundswell/n, intensification/n, acceleration/n, enlargement/n, multiplication/n,
    deluge/n, spate/n, flurry/n, top-up/n
  Undergoes more: >-
    quintuple, swell up, ratchet up, rack up, bulk up, heat up, hot up, spiral up, trend up, trend upward, go sky-high, hit the roof, reach new heights,
    reach a peak, hit a all-time high, gather momentum, gain momentum, gather steam, pick up steam, pick up speed, gain traction, gather strength,
    spread like wildfire, run rampant, run riot, get out of hand, get out of control, spiral out of control, come thick and fast, grow by leaps and bounds,
    be on the up, be off the charts, be at a all-time high, copious/a, bountiful/a, profuse/a, prevalent/a, elevated/a, heightened/a, escalating/a, surging/a,
    skyrocketing/a, limitless/a, incessant/a, nonstop/a
  Makes less: >-
    dial down, dial back, ratchet down, slim down, trim down, pare down, trim back, shave off, lop off, whittle away, whittle away at, nibble away at, wear away,
    grind down, tamp down, damp down, ease back on, ease up on, go easy on, scrimp on, stint on, economise on, put a dent in, make a dent in, take a bite out of,
    take a toll on, put a damper on, put the brakes on, keep a lid on, put a lid on, keep in check, bring under control, take the sting out of, attenuate,
    constrict, throttle, truncate, abridge, palliate, decelerate, curtailment/n, contraction/n, drop-off/n, falloff/n, nosedive/n, diminution/n, abatement/n,
    mitigation/n, markdown/n
  Undergoes less: >-
    depreciate, decelerate, atrophy, wither away, waste away, dwindle away, trickle away, seep away, leak away, simmer down, cool off, slacken off, drop away,
    dip down, edge down, inch down, tick down, creep down, trend down, trend downward, lose steam, lose momentum, run out of steam, take a nosedive, take a tumble,
    take a knock, fall off a cliff, go into free fall, go through the floor, slow to a trickle, slow to a crawl, hit a all-time low, be in free fall,
    be at a all-time low, be at a low ebb, be thin on the ground, be few and far between, scant/a, scanty/a, paltry/a, measly/a, waning/a, ebbing/a, plummeting/a
  Makes start: >-
    set in motion, spark up, sow the seeds of, give birth to, bring forth, call forth, embark on, embark upon, roll out, institute, inaugurate, instate, enact,
    foment, elicit, evoke, beget, get into the habit of, commencement/n, advent/n, rollout/n, inception/n
  Undergoes start: >-
    get underway, get under way, get going, get off the ground, start up, come into force, come into effect, take effect, come into being, rear its head,
    rear its ugly head, break loose, bubble up, well up, go live, come to pass, come to fruition, be in the pipeline, be in full swing
  Makes stop: >-
    call a halt to, put a halt to, bring to a halt, bring to a end, bring to a close, bring to a standstill, draw a line under, nip in the bud, knock on the head,
    put the kibosh on, ring down the curtain on, sound the death knell for, spell the end of, lay to rest, put to bed, wean off, be weaned off, kick the habit of,
    break the habit of, walk away from, back out of, pull out of, choke off, stub out, strike down, quash, nullify, invalidate, abort, scuttle, torpedo, ditch,
    jettison, mothball, decommission, disband, dismantle, defund, renounce, forswear, unplug, discontinuation/n, revocation/n, repeal/n, annulment/n, demise/n,
    shutdown/n, closure/n, expiry/n, expiration/n, moratorium/n
  Undergoes stop: >-
    come to a stop, come to a standstill, come to a close, grind to a standstill, run its course, run dry, sputter out, flicker out, bite the dust,
    go by the wayside, fall by the wayside, go down the tubes, go down the pan, go up in flames, come to naught, hit the buffers, breathe its last,
    be over and done with, be dead and buried, be dead in the water, be on hold, be on ice, be at a standstill, be called off, defunct/a, discontinued/a
  Makes prevent: >-
    safeguard against, immunise against, immunize against, inoculate against, insulate against, insulate from, hedge against, secure against, shelter from,
    keep clear of, keep safe from, stay away from, shy away from, stop short of, beat back, beat off, fence out, wall off, seal out, close the door on,
    shut the door on, slam the door on, put a block on, stymie, stonewall, sidestep, circumvent, obviate, preempt, pre-empt, repulse, parry, disallow, proscribe,
    criminalise, criminalize, prohibition/n, safeguard/n, bulwark/n, impediment/n, hindrance/n, inhibitor/n, avoidance/n
  Makes allow: >-
    authorise, authorize, legalise, legalize, greenlight, green-light, facilitate, unblock, give the green light to, give the go-ahead for, clear the way for,
    make way for, make room for, open the floodgates to, give free rein to, turn a blind eye to, wave through
  Makes remove: >-
    excise, expunge, efface, dislodge, uninstall, cart off, cart away, haul away, tow away, whisk away, spirit away, strip away, strip out, scrub off, scrub away,
    scrape off, rinse off, rinse out, sand off, peel off, mop up, sweep up, hoover up, drain off, pump out, cut away, dig out, tear out, chuck out, chuck away,
    toss out, pilfer, filch, purloin, misappropriate, impound, expropriate, commandeer, make away with, abscond with, extraction/n, confiscation/n, erasure/n,
    demolition/n
  Undergoes remove: >-
    vanish into thin air, disappear into thin air, go walkabout, go astray, go awol, drop out of sight, slink off, slink away, scarper, decamp, make itself scarce,
    be nowhere to be found, be nowhere to be seen, be long gone
  Makes return: >-
    reestablish, re-establish, reimpose, reinstall, relaunch, reissue, replant, restock, reawake, revitalise, revitalize, bring back to life, claw back, buy back,
    fall back into, slip back into, lapse back into, reinstatement/n, reintroduction/n, reappearance/n, reopening/n, renewal/n, rebirth/n, regrowth/n
  Undergoes return: >-
    make a comeback, stage a comeback, come back to life, spring back, come flooding back, come roaring back, flare up again, crop up again, rear its head again,
    reemerge, rematerialise, be up and running again, be back in action, be back on track, be back with a vengeance
  Makes keep: >-
    cling to, cling on to, hold onto, hang onto, keep hold of, keep going, keep afloat, keep intact, stick with, persist with, persevere with, carry on with,
    press on with, entrench, ring-fence, preservation/n, continuation/n, persistence/n
  Undergoes keep: >-
    stick around, stay put, hold steady, hold firm, grind on, wear on, linger on, refuse to budge, show no sign of stopping, be here to stay, ongoing/a, unabated/a,
    lingering/a
  Makes contain: >-
    be brimming with, be bursting with, be swarming with, be overrun with, be overrun by, be awash with, be rife with, be plagued by, be plagued with,
    be ridden with, be littered with, be strewn with, be caked in, be caked with, be coated in, be soaked in, be steeped in, be stuffed with, be crammed with,
    be chock-full of, be saturated with, be tainted with, be infected with, be afflicted with, be blessed with, be equipped with, abound in, bristle with,
    overflow with, stink of
  Makes lack: >-
    be deficient in, be wanting in, be poor in, be strapped for, be pressed for, be starved for, be stuck without, be left without, be fresh out of, be all out of,
    be drained of, be exempt from, be spared, make do without, manage without, forgo, paucity/n, insufficiency/n
  Makes gain: >-
    reap, garner, procure, accrue, snag, nab, scoop, rake in, pull in, chalk up, clock up, come by, come away with, lay hands on, get my hands on, be awarded,
    be granted, be handed, be showered with, be lumbered with, be landed with, be slapped with, be struck down with, be stricken with, fall victim to, fall prey to,
    succumb to, acquisition/n
  Makes lose: >-
    be done out of, be conned out of, be swindled out of, be fleeced of, be parted from, be dispossessed of, wave goodbye to, bid farewell to, kiss goodbye,
    let slip, cede, offload, shrug off, sleep off, work off, bounce back from, recuperate from, rid myself of, be discharged from, see the back of, forfeiture/n
  Makes give: >-
    confer, bequeath, endow with, furnish with, supply with, provide with, present with, shower with, lavish, dole out, dish out, give out, pay out, disburse,
    dispense, allot, saddle with, lumber with, burden with, slap with
  Makes withhold: >-
    begrudge, starve of, do out of, con out of, bar from, cut off from, shut out of, lock out of, freeze out of, price out of, hold out on, renege on, defer,
    denial/n, refusal/n, postponement/n
  Makes help: >-
    nurse back to health, look after, care for, take care of, watch over, tend, rehabilitate, refurbish, renovate, rejuvenate, spruce up, do wonders for,
    do good to, come to the rescue of, come to the aid of, throw a lifeline to, bring to safety, pull to safety
  Undergoes help: >-
    be in good shape, be in fine fettle, be in good hands, be in safe hands, be out of danger, be out of the woods, be safe and sound, be in one piece,
    be as good as new, go from strength to strength, come on in leaps and bounds, turn the corner, perk up, weather the storm
  Makes harm: >-
    mangle, mutilate, disfigure, deface, desecrate, gouge, lacerate, scald, singe, char, incinerate, torch, pulverise, pulverize, ransack, savage, gore, sicken,
    debilitate, incapacitate, paralyse, paralyze, defile, sully, befoul, botch, bungle, mistreat, maltreat, wreak havoc on, play havoc with, lay waste to,
    do damage to, make a mess of, make a hash of, set fire to, smash up, bash in, rip apart, tear apart, tear to shreds, gum up, foul up, tamper with,
    run into the ground, put at risk, imperil
  Undergoes harm: >-
    disintegrate, implode, buckle, rupture, splinter, crumple, putrefy, go mouldy, go moldy, go rancid, go sour, go stale, go rusty, go haywire, go kaput,
    go on the blink, go pear-shaped, go awry, go to pieces, go to pot, go to the dogs, go to rack and ruin, fall to pieces, fall to bits, fall into disrepair,
    give up the ghost, seize up, burn to the ground, run aground, spring a leak, take a beating, take a battering, come to grief, be on its last legs,
    be on the blink, be on the fritz, be out of order, be beyond repair, be in jeopardy, be in a bad way, hang by a thread
  Makes favour: >-
    absolve, reprieve, amnesty, commend, congratulate, laud, acclaim, lionise, enthrone, ordain, headhunt, induct, side with, rule for, rule in favour of,
    rule in favor of, find in favour of, stand up for, stick up for, vouch for, rally round, rally behind, cheer on, put in a good word for, go to bat for,
    give a leg up to, let off the hook, turn loose, swear in, vote in, pay tribute to, roll out the red carpet for
  Undergoes favour: >-
    hit the jackpot, strike gold, strike it rich, strike lucky, get lucky, luck out, make a killing, make a mint, make it big, hit the big time, land on their feet,
    come up trumps, come out ahead, win out, win the day, carry the day, romp home, take the title, take the crown, take gold, lift the trophy, sweep the board,
    top the table, top the poll, sail through, pass with flying colours, pass with flying colors, make the cut, make the grade, gain the upper hand,
    have the upper hand, get the last laugh, get off scot-free, get off lightly, beat the rap, make bail, be in the clear, be off the hook, be riding high,
    be on a roll, be in the money, be back on their feet
  Makes punish: >-
    court-martial, arraign, extort, fleece, swindle, defraud, double-cross, blackmail, kidnap, abduct, enslave, torture, flog, lynch, persecute, victimise,
    victimize, ostracise, ostracize, shun, snub, censure, rebuke, scold, berate, chastise, excommunicate, defrock, dethrone, outplay, outclass, outsmart,
    outmanoeuvre, outvote, clobber, wallop, rough up, do over, rip off, stitch up, grass on, rat on, tell off, chew out, boot out, turf out, force out, drum out,
    bang up, send to prison, send to jail, throw in jail, take into custody, take to court, put on trial, bring to justice, bring to book, throw the book at,
    rule against, find against, find guilty, give the sack, give the boot, show the door, make redundant, put out of business, wipe the floor with,
    run rings around, get the better of, take to the cleaners, stab in the back, throw under the bus, leave in the lurch, catch red-handed
  Undergoes punish: >-
    get the sack, get the boot, get the chop, get the axe, lose out, lose face, crash out, bomb out, flunk, flunk out, strike out, come a cropper, come unstuck,
    come off worst, fall from grace, fall flat, throw in the towel, admit defeat, concede defeat, go belly up, go to the wall, hit the skids, fall on hard times,
    do time, serve time, stand trial, face charges, face the music, take the rap, take the fall, pay the price, get their comeuppance, pass away, drop dead,
    kick the bucket, be in hot water, be in the doghouse, be in the dock, be on the ropes, be in dire straits, be down and out, be on the dole, be laid up,
    be at death's door, penniless/a, destitute/a, homeless/a, jobless/a, bedridden/a, insolvent/a
