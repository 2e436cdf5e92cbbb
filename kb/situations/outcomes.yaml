# The kinds of outcome that rules/inference.yaml and rules/implications.yaml conclude. No phrasing leads to them.
source: model-written
situations:
  less of a bad thing: {is: trouble over, feel: 0.55 joy 0.5 optimism 0.3, was: "unwanted reading falls"}
  a bad thing ended: {is: trouble over, feel: 0.6 joy 0.6 optimism 0.2}
  a bad thing kept away: {is: being safe, feel: 0.45 joy 0.35 trust 0.3}
  relief thanks to another: {is: being helped, feel: 0.6 joy 0.5 trust 0.5}
  more of a bad thing: {is: misfortune, feel: -0.6 fear 0.45 sadness 0.35 anger 0.2, was: "unwanted reading rises"}
  a bad thing goes on: {is: hassle, feel: -0.55 anger 0.35 sadness 0.35 fear 0.2}
  a bad thing at hand: {is: peril, feel: -0.6 fear 0.7}
  a higher cost: {is: hassle, feel: -0.45 anger 0.4 sadness 0.2, was: "unwanted duration grows, unwanted cost rises, unwanted load grows"}
  a lower cost: {is: good fortune, feel: 0.45 joy 0.45, was: "unwanted duration shrinks, unwanted cost falls, unwanted cost removed, unwanted load shrinks"}
  more of a good thing: {is: good fortune, feel: 0.55 joy 0.55 optimism 0.2, was: "wanted duration extended, wanted income rises, wanted growth rises, wanted score rises, wanted standard rises, wanted spirit rises"}
  a good thing regained: {is: trouble over, feel: 0.55 joy 0.55}
  a good thing thanks to another: {is: being helped, feel: 0.55 joy 0.5 trust 0.45}
  less of a good thing: {is: setback, feel: -0.5 sadness 0.45 fear 0.15, was: "wanted duration shortened, wanted income falls, wanted growth falls, wanted score falls, wanted standard falls, wanted spirit falls, wanted supply runs low"}
  a good thing lost: {is: loss, feel: -0.6 sadness 0.6}
  a good thing under threat: {is: peril, feel: -0.5 fear 0.55 sadness 0.2 anticipation 0.15}
  a good thing lacking: {is: letdown, feel: -0.45 sadness 0.35 anger 0.2 disapproval 0.3}
  harm done by another: {is: mistreatment, feel: -0.6 anger 0.6 sadness 0.25}
  an opponent's setback: {is: good fortune, feel: 0.45 joy 0.45}
  a wrongdoer stopped: {is: trouble over, feel: 0.55 joy 0.5 trust 0.2}
  an opponent's gain: {is: setback, feel: -0.5 sadness 0.4 anger 0.4 envy 0.6}
  a wrongdoer's gain: {is: unfair treatment, feel: -0.6 anger 0.55 fear 0.4 outrage 0.3}
  as it should be: {is: good quality, feel: 0.15 trust 0.1 joy 0.05}
  better than it need be: {is: good quality, feel: 0.4 trust 0.3 joy 0.3}
  not as it should be: {is: poor quality, feel: -0.45 disgust 0.25 anger 0.25 sadness 0.15 disapproval 0.3}
  out of its place: {is: mishap, feel: -0.5 sadness 0.3 anger 0.3 fear 0.2, appraisal: bad}
  a danger out of its place: {is: out of its place, feel: -0.55 fear 0.6 surprise 0.15, appraisal: bad}
  dirt out of its place: {is: out of its place, feel: -0.5 disgust 0.5 anger 0.2, appraisal: bad}
  outside its norm: {is: letdown, feel: -0.55 anger 0.35 sadness 0.2 fear 0.15 disapproval 0.25}
  dearer than it should be: {is: poor value}
  a goal met: {is: good fortune, feel: 0.3 joy 0.3 trust 0.15}
  a goal bettered: {is: pleasant surprise, feel: 0.45 joy 0.45 surprise 0.45}
  a goal missed: {is: letdown, feel: -0.5 anger 0.4 sadness 0.35 disapproval 0.3}
  asking for better: {is: letdown, feel: -0.4 anger 0.25 sadness 0.15 disapproval 0.3}
  wise after the event: {is: own mistake, feel: -0.35 sadness 0.3 remorse 0.35}
  the last thing needed: {is: hassle, feel: -0.55 anger 0.45 cynicism 0.3}
  custom withdrawn: {is: letdown, feel: -0.6 anger 0.35 disgust 0.3 sadness 0.2 disapproval 0.3}
  custom kept: {is: good quality, feel: 0.55 joy 0.4 trust 0.45}
  put to trouble: {is: hassle, feel: -0.45 anger 0.4 sadness 0.1}
  spared a trouble: {is: good quality, feel: 0.4 joy 0.25 trust 0.3}
  service withheld: {is: letdown, feel: -0.5 anger 0.45 sadness 0.15 disapproval 0.3}
  falling below the mark: {is: letdown, feel: -0.45 sadness 0.25 anger 0.2 disapproval 0.3}
