# Classes of verb for phrasings to name in angle brackets. Each name ends in "verb".
source: model-written
classes:
  outdoing verb: beat/v, smash/v, crush/v, shatter/v, demolish/v, obliterate/v, annihilate/v, eclipse/v, surpass/v, top/v, exceed/v, outdo/v, better/v, destroy/v, pulverise/v, pulverize/v, trounce/v, thrash/v
  breaking verb: break/v, crack/v, snap/v, shatter/v, smash/v, split/v, fracture/v, splinter/v, rupture/v, chip/v, bust/v, crumble/v
  ruining verb: ruin/v, wreck/v, destroy/v, spoil/v, trash/v, mangle/v, botch/v, devastate/v, ravage/v, sabotage/v, butcher/v
  stealing verb: steal/v, nick/v, pinch/v, swipe/v, snatch/v, pilfer/v, thieve/v, filch/v, loot/v, embezzle/v
  hitting verb: hit/v, punch/v, slap/v, kick/v, smack/v, thump/v, whack/v, strike/v, batter/v, pummel/v, wallop/v, headbutt/v, shove/v, clobber/v
  shouting verb: shout/v, yell/v, scream/v, bellow/v, roar/v, holler/v, shriek/v, snarl/v, bark/v, rant/v
  mocking verb: mock/v, ridicule/v, taunt/v, tease/v, belittle/v, deride/v, humiliate/v, heckle/v, insult/v, demean/v
  ignoring verb: ignore/v, disregard/v, overlook/v, snub/v, blank/v, neglect/v, dismiss/v, shun/v
  refusing verb: refuse/v, deny/v, reject/v, decline/v, veto/v, disallow/v, rebuff/v
  cancelling verb: cancel/v, scrap/v, axe/v, abandon/v, shelve/v, terminate/v, discontinue/v, revoke/v
  dismissing verb: fire/v, sack/v, dismiss/v, terminate/v, oust/v, axe/v
  cheating verb: cheat/v, scam/v, con/v, swindle/v, defraud/v, fleece/v, dupe/v, trick/v, deceive/v, hoodwink/v
  trembling verb: shake/v, tremble/v, shiver/v, quiver/v, shudder/v, quake/v
  weeping verb: cry/v, sob/v, weep/v, wail/v, bawl/v, blubber/v, whimper/v
  stinking verb: stink/v, reek/v, smell/v, pong/v
  mending verb: fix/v, repair/v, mend/v, resolve/v, solve/v, rectify/v, remedy/v
  praising verb: praise/v, compliment/v, commend/v, congratulate/v, applaud/v, laud/v
  winning verb: win/v, earn/v, clinch/v, secure/v, bag/v, land/v, scoop/v, snag/v
  acing verb: ace/v, nail/v, crush/v, smash/v
  failing verb: fail/v, flunk/v, bomb/v, botch/v, blow/v, fluff/v
  plunging verb: plummet/v, plunge/v, tumble/v, nosedive/v, tank/v, slump/v, crash/v, collapse/v
  soaring verb: soar/v, rocket/v, skyrocket/v, surge/v, spike/v, balloon/v
