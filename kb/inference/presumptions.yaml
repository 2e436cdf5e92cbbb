# Predicates that are said only of wanted things, or only of unwanted ones, and so give the worth of a thing that has none.
source: model-written
facts:
  Presumes good: >-
    dwindle, dry up, run out, run low, run short, run out of, run short of, run low on, wear thin, deplete, drain away, ebb away, erode, eat away at, wither, squander,
    fritter away, deprive of, be deprived of, rob of, be robbed of, be starved of, be stripped of, be cheated out of, forfeit, miss out on, go without, lack, be lacking
    in, be short of, be short on, be low on, skimp on, sap, undermine, jeopardise, jeopardize, endanger, sabotage, scupper, derail, ruin, wreck, spoil, mar, blight,
    decimate, axe, plummet, nosedive, slump, tank, crater, stagnate, peter out, fizzle out, fall through, go up in smoke, go down the drain, be in tatters, be in ruins,
    be in short supply, flourish, thrive, boom, salvage, recoup, regain, safeguard, conserve, replenish, scarce/a, meagre/a, meager/a, lack/n, shortage/n, scarcity/n,
    dearth/n, shortfall/n, erosion/n
  Presumes bad: >-
    subside, abate, let up, ease off, blow over, clear up, flare up, rage, mount up, pile up, fester, spiral, go through the roof, be through the roof, drag on, rumble
    on, be under control, be in remission, alleviate, allay, assuage, mitigate, quell, curb, eradicate, stamp out, root out, get rid of, be rid of, be cured of, shake
    off, recover from, ward off, fend off, stave off, head off, fight off, hold back, hold off, keep at bay, hold at bay, keep out, shut out, protect against, protect
    from, guard against, shield from, avert, crack down on, clamp down on, aggravate, exacerbate, be riddled with, be infested with, be contaminated with, be crawling
    with, be saddled with, be stuck with, suffer from, rife/a, rampant/a, outbreak/n, crackdown/n
  HasWorth bad: >-
    radioactive/a, poisonous/a, venomous/a, toxic/a, carcinogenic/a, corrosive/a, flammable/a, explosive/a, contagious/a, infectious/a, addictive/a, invasive/a, parasitic/a,
    predatory/a, carnivorous/a, inedible/a, illegal/a, caustic/a, lethal/a
  HasWorth good: nutritious/a, medicinal/a, curative/a, protective/a, irreplaceable/a, priceless/a, essential/a, vital/a, lucrative/a
  Presumes costly: take amount off, shave amount off, put amount on, slap amount on
classes:
  contending side: team, side, striker, forward, winger, midfielder, keeper, goalkeeper, goalie, batsman, batter, bowler, pitcher, quarterback, captain, player, champion, candidate, army, troops, fleet, artillery
  place of no return: sea, ocean, river, lake, drain, sewer, toilet, plughole, bin, fire, furnace, shredder, ravine, abyss
  mere part: edge, surface, side, end, tip, top, bottom, back, front, inside, outside, middle, centre, center, corner, base, toe, heel, lining
