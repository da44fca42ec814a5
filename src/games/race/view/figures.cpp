#include "games/race/view/figures.h"

#include "games/race/model/outlook.h"
#include "ui/widgets/axis.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/steps.h"

namespace kavics::race {
namespace {

// Says which race it comes to, where that is not the one to the target.
std::string with_goal(const Catalogue& strings, int target, Rule rule, const std::string& remark) {
  if (rule.last == Last::wins) return remark;
  return concat({strings.say("race.ladder.shorter",
                             {{"target", strings.integer(target)}, {"goal", strings.integer(target - 1)}}),
                 " ", remark});
}

std::string verdict(const Catalogue& strings, int target, Rule rule = {}) {
  const std::vector<int> rungs = rule.ladder_to(target);
  if (rungs.empty()) return strings.say("race.verdict.at_once");
  return with_goal(strings, target, rule,
                   strings.say(rungs.back() == 1 ? "race.verdict.first" : "race.verdict.second",
                               {{"target", strings.integer(rungs.front())}, {"lowest", rungs.back()}}));
}

void draw_ladder(Ui& ui, Rect area, const std::vector<int>& all, int rungs, int times) {
  // On a short stage, the rungs that lead to the newest.
  const int count = std::clamp(static_cast<int>(area.h / kSmall.line_height()), 1, count_of(all));
  const int first = std::max(rungs - count, 0);
  const float pitch = std::min(area.h / count, 160.f);
  const Rect block = Rect::around(area.centre(), area.w, pitch * count);
  const float number_width =
      std::max(ui.paint.width(ui.catalogue.integer(all[0]), pitch < kTinyCell ? kCaption : kHeading), 44.f);
  for (int i = first; i < first + count; ++i) {
    Rect row = block.row(i - first, count, pitch * 0.16f);
    const std::string number = i < rungs ? ui.catalogue.integer(all[i]) : "?";
    if (i < rungs) ui.describe(concat({"rung/", i}), Role::text, number, row);
    label(ui, row.cut_left(number_width, 10), number, pitch < kTinyCell ? kCaption : kHeading,
          i < rungs ? ui.theme.ink : ui.theme.muted, kRight);
    const float radius = std::min(row.h / 2, 10.f);
    ui.paint.fill(row, ui.theme.paper, radius);
    if (i >= rungs) continue;
    // Each rung is drawn to the scale of the one above, which is the whole width.
    const float above = static_cast<float>(all[std::max(i - 1, 0)]);
    const float growth = ease_out(ui.motion.appear(concat({"rung/", i}), kSlow));
    const Rect bar{row.x, row.y, row.w * all[i] / above * growth, row.h};
    if (i > 0) ui.paint.fill({row.x, row.y, times * bar.w, row.h}, ui.theme.second.faded(0.2f), radius);
    // The bar above, opened out to the whole width.
    if (i > 1) {
      const float top = row.y - pitch * 0.16f;
      const float share = above / all[i - 2];
      const Point funnel[] = {{row.x, top}, {row.x + row.w * share, top}, row.at(1, 0), row.at(0, 0)};
      ui.paint.polygon(funnel, kGold.faded(0.3f));
    }
    ui.paint.fill(bar, kGold, radius);
    if (i == 0) star(ui, bar.at(1, 0.5f) - Point{radius + 12, 0}, std::min(row.h * 0.36f, 16.f), kWhite);
    if (i == 0 || row.h < kCaption.size) continue;

    const std::string sum = concat({times, " × ", number, " < ", ui.catalogue.integer(all[i - 1])});
    const Rect rest = row.cut_right(std::max(row.w - row.w / times, ui.paint.width(sum, kCaption)));
    label(ui, rest, sum,
          pitch < kTinyCell    ? kCaption
          : pitch < kSmallCell ? kStrong
                               : kHeading,
          ui.theme.ink);
  }
}

}  // namespace

std::string show_reach(Ui& ui, Rect area, int goal, int& said) {
  said =
      slider(ui, area.cut_bottom(kSliderHeight, kSmallGap),
             {"said", ui.say("race.number"), ui.say("race.you_say", {{"number", said}}), said, 1, goal - 1});
  const int highest = 3 * said;
  const NumberGrid grid(ui, area, 1, goal);
  for (int number = 1; number <= goal; ++number) {
    const bool reachable = number > said && number <= highest;
    grid.chip(number, number == said   ? Chip::first
                      : reachable      ? Chip::second
                      : number == goal ? Chip::gold
                                       : Chip::faint);
  }
  grid.ring(goal, kGold);
  constexpr std::string_view kOutlooks[] = {"too_high", "too_low", "trap", "early"};
  const Outlook outlook = outlook_after(said, goal);
  return ui.say(concat({"race.reach.", kOutlooks[static_cast<int>(outlook.kind)]}),
                {{"said", said}, {"rung", outlook.rung}, {"goal", goal}});
}

std::string show_rungs(Ui& ui, Rect area, int target, int rungs) {
  draw_ladder(ui, area, ladder(target), rungs, kUsualTimes);
  return verdict(ui, target);
}

std::string show_ladder(Ui& ui, Rect area, int target, int& rungs, Rule rule) {
  const std::vector<int> all = rule.ladder_to(target);
  if (all.empty()) {
    paragraph(ui, area.inset(0, area.h / 3), ui.say("race.ladder.none"), kHeading, ui.theme.muted, kCentre);
    return verdict(ui, target, rule);
  }
  const int count = count_of(all);
  rungs = std::clamp(rungs, 1, count);
  const Rect controls = cut_step_buttons(area);
  draw_ladder(ui, area, all, rungs, rule.times);
  const int shown = rungs;
  step_buttons(ui, controls, "ladder", ui.say("race.ladder.next"), rungs, count);
  if (shown == count) return verdict(ui, target, rule);
  return with_goal(ui, target, rule,
                   shown == 1
                       ? ui.say("race.ladder.top", {{"target", ui.catalogue.integer(all[0])}})
                       : ui.say("race.ladder.rung", {{"rung", ui.catalogue.integer(all[shown - 1])},
                                                     {"above", ui.catalogue.integer(all[shown - 2])}}));
}

Band Rule::row(int index) const {
  const Band pair = band(index, times);
  return {pair.first + shortfall(), pair.second + shortfall(), pair.end + shortfall()};
}

std::string show_bands(Ui& ui, Rect area, int& target, int rows, int known, Rule rule) {
  const Rect legend = area.cut_top(24, 4);
  for (const Side side : {Side::first, Side::second}) {
    const std::string name = ui.say(concat({"race.bands.", word(side)}));
    const Point middle = legend.at(side == Side::first ? 1 / 6.f : 3 / 4.f, 0.5f);
    ui.paint.text(middle + Point{9, 0}, name, kCaption, ui.theme.of(side));
    player_mark(ui, side, middle - Point{ui.paint.width(name, kCaption) / 2 + 3, 0}, 6, ui.theme.of(side));
  }
  // On a short stage, the rows around the target.
  int top = 1;
  const int fitting = std::clamp(static_cast<int>(area.h / 30), 1, rows);
  while (rule.row(top + fitting - 1).end <= target) ++top;
  for (int i = 0; i < fitting; ++i) {
    const Band pair = rule.row(top + i);
    const Rect row = area.row(i, fitting, 4);
    if (top + i > known) {
      ui.paint.fill(row, ui.theme.paper, kSmallGap);
      label(ui, row, "?", kHeading, ui.theme.muted);
      continue;
    }
    const auto span = [&](int from, int end) {
      return end - from == 1 ? concat({from}) : concat({from, "–", end - 1});
    };
    const std::string firsts = span(pair.first, pair.second);
    const std::string seconds = span(pair.second, pair.end);
    Rect rest = row;
    // Its share of the row, unless its numbers need more.
    const Rect left =
        rest.cut_left(std::max(row.w / rule.times - 1,
                               ui.paint.width(firsts, area.w < kCompact ? kCaption : kHeading) + kSmallGap),
                      2);
    ui.paint.fill(left, kTeal, kSmallGap);
    ui.paint.fill(rest, kRust, kSmallGap);
    const Font font = row.h < kSmallCell ? kStrong : kTitle;
    label(ui, left.inset(2, 0), firsts, font, kWhite);
    label(ui, rest, seconds, font, kWhite);

    const auto axis_of = [&](bool is_first) {
      const Rect part = is_first ? left : rest;
      return Axis{part.at(0, 1), part.w, static_cast<double>(is_first ? pair.first : pair.second),
                  static_cast<double>(is_first ? pair.second : pair.end)};
    };
    if (target >= pair.first && target < pair.end) {
      const Point tip = axis_of(target < pair.second).at(target + 0.5) - Point{0, 9};
      const Point pointer[] = {tip, tip + Point{-9, 12}, tip + Point{9, 12}};
      ui.paint.polygon(pointer, kGold);
      ui.paint.stroke(row.inset(-2), kGold, kSmallGap + 2, 3);
    }
    const Touch touch = ui.add({.id = concat({"band/", top + i}),
                                .role = Role::image,
                                .label = ui.say("race.bands.row", {{"first", firsts}, {"second", seconds}}),
                                .rect = row,
                                .tappable = true});
    if (!touch || !touch.tap->at) continue;
    const auto tapped = static_cast<int>(axis_of(touch.tap->at->x < rest.x).value_at(*touch.tap->at));
    target = std::min(std::clamp(tapped, pair.first, pair.end - 1), kLargestTarget);
  }
  return verdict(ui, target, rule);
}

}  // namespace kavics::race
