#include "duel/taking.h"

#include "duel/number_board.h"
#include "ui/grab.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/pebble.h"
#include "ui/widgets/pile.h"

namespace kavics {
namespace {

void show_figure(Ui& ui, Rect rect, std::string_view id, std::string_view name, int number, Colour colour) {
  const std::string text = ui.catalogue.integer(number);
  ui.describe(id, Role::text, concat({name, ": ", text}), rect);
  const bool small = rect.h < kSmallCell;
  label(ui, rect.cut_top(small ? 16 : 22), name, kCaption, ui.theme.muted);
  label(ui, rect, text, small ? kHeading : kDisplay, colour);
}

// The take that a hint points at, or 0.
int hinted_take(const DuelScene& scene, const Taking::Spec& spec) {
  return scene.clues.suggested.empty()
             ? 0
             : static_cast<int>(*parse_count(scene.clues.suggested[0])) - spec.taken_before;
}

// For a pile too large to draw pebble by pebble.
void draw_block_sizes(Ui& ui, Rect rect, const std::vector<int>& blocks) {
  const int shown = std::min(count_of(blocks), static_cast<int>(rect.w / kSmallCell));
  for (int i = 0; i < shown; ++i) {
    const Rect block = rect.column(i, shown, 4);
    const bool is_gap = i == 0 && shown < count_of(blocks);
    ui.paint.fill(block, kGold, kSmallGap);
    label(ui, block, is_gap ? "…" : concat({blocks[count_of(blocks) - shown + i]}), kCaption, kNavy);
  }
}

// The rule as a picture: the last take, or else a take of one, and how many the other player may then take.
// A finished game keeps the take that let the last one be made.
void draw_doubling(Ui& ui, Rect rect, const DuelScene& scene, const Taking::Spec& spec) {
  const int ply = spec.ply() - (spec.left() == 0 ? 1 : 0);
  const int take = ply > 0 ? spec.piles[ply] - spec.piles[ply + 1] : 1;
  const Side side = scene.look_of_mover(std::max(ply - 1, 0));
  const int places = take + 2 + take * spec.times;
  const float pitch = std::min(rect.w / places, rect.h * 0.64f);
  const Track track{rect.centre() - Point{(places - 1) * pitch / 2, 0}, places, pitch};
  track.band(ui, 0, places - 1, ui.theme.paper, 1.3f);
  for (int place = 0; place < places; ++place) {
    if (place < take) player_mark(ui, side, track.at(place), pitch * 0.3f, ui.theme.of(side));
    if (place >= take + 2) ui.paint.ring(track.at(place), pitch * 0.36f, ui.theme.of(other(side)), 2);
  }
  ui.paint.arrow(track.at(take - 0.1f), track.at(take + 1.1f), ui.theme.muted, 2.5f);
}

// Neighbours differ in colour.
void draw_blocks(Ui& ui, const Track& track, const std::vector<int>& blocks) {
  constexpr Colour kBlue = Colour::hex(0x6C8FE0);
  int from = 0;
  for (int i = 0; i < count_of(blocks); from += blocks[i++])
    track.band(ui, from, from + blocks[i] - 1, ui.theme.card.towards(i % 2 == 0 ? kGold : kBlue, 0.6f),
               0.94f);
}

}  // namespace

std::string name_of_take(const Catalogue& strings, int take) {
  return strings.say(take > 0 ? "taking.take" : "taking.choose", {{"count", take}});
}

void PebbleRow::take(int count, int ply) {
  while (count-- > 0) taken_at[--left] = ply;
}

void PebbleRow::draw(Ui& ui, const Track& track, const DuelScene& scene, bool has_goal) const {
  const int ply = scene.board->match().ply();
  const float pitch = track.pitch;
  const float shown = ui.motion.ease(id, static_cast<float>(left), scene.arrived ? 0 : kSlow);
  for (int index = 0; index < count_of(taken_at); ++index) {
    const Point at = track.at(index);
    const bool is_gone = index >= left;
    const Side side = scene.look_of_mover(is_gone ? std::max(taken_at[index] - 1, 0) : ply);
    const Colour colour = ui.theme.of(side);
    if (is_gone && taken_at[index] == 0) ui.paint.disc(at, pitch * 0.07f, ui.theme.line);
    if (is_gone && taken_at[index] > 0)
      player_mark(ui, side, at, pitch * (taken_at[index] == ply ? 0.2f : 0.1f), colour);

    const bool is_picked = !is_gone && index >= left - picked;
    if (index == 0 && has_goal) {
      const float won = is_gone ? ease_back(ui.motion.appear(id + "/won", kSlow)) : 0;
      if (is_gone || is_picked) ui.paint.disc(at, pitch * (0.44f + 0.12f * won), colour);
      draw_goal(ui, Rect::around(at, pitch * 0.37f), pitch * 0.37f, scene.board->match().last());
      if (is_gone) draw_winner(ui, at, pitch * won, side);
    } else if (const float presence = unit_clamp(shown - index); presence > 0) {
      // It rolls away as it goes.
      pebble(ui, at + Point{0.5f, -0.7f} * (pitch * (1 - presence)), pitch * 0.37f * std::sqrt(presence),
             7 * id.back() + index, is_gone || is_picked ? colour : Colour{});
    }
  }
}

std::string Taking::show(Ui& ui, const DuelScene& scene, const Spec& spec) {
  const bool moving = scene.mode == Mode::moving;
  if (std::exchange(shown_left_, spec.left()) != spec.left()) amount_.pick(0);
  const int hinted = hinted_take(scene, spec);
  if (hinted > 0 && ui.motion.is_new(concat({"taking/hint/", hinted}))) amount_.pick(hinted);

  const Ui::Group group(ui, {"stage", Role::group, ui.say("play.pebbles"), scene.stage});
  const float head = scene.stage.shorter() < kCompact ? kTouchSize : kSmallCell + kGap;
  const float foot = spec.sizes.empty() ? 0 : head * 0.7f;
  const Rect snug = Track::snug_card(scene.stage, spec.piles[0], head + foot);
  Rect below = inside_stage(snug);
  const Rect top = below.cut_top(head);
  const Rect bottom = below.cut_bottom(foot);
  if (scene.is_plain && Track::filling(below, spec.piles[0]).pitch >= kTouchSize) {
    card(ui, snug, ui.theme.card);
    if (spec.times > 0) draw_doubling(ui, top, scene, spec);
    if (foot > 0) draw_traps(ui, bottom, spec.sizes);
    return show_pebbles(ui, below, scene, spec, true);
  }

  card(ui, scene.stage, ui.theme.card);
  Rect area = inside_stage(scene.stage);
  const bool keypad = spec.piles[0] > kMostSinglePebbles;
  const Rect controls = scene.has_controls ? Amount::cut_room(area, keypad) : Rect{};
  const bool is_low = area.h < kCompact;
  Rect figures = area.cut_top(is_low ? 42 : 76, 4);
  const Colour colour = ui.theme.of(mover_at(spec.ply()));
  const std::string cap = ui.say("taking.cap");
  const Rect right = figures.cut_right(std::max(figures.w / 2, ui.paint.width(cap, kCaption)));
  show_figure(ui, figures, "taking/left", ui.say("taking.left"), spec.left(), ui.theme.ink);
  show_figure(ui, right, "taking/cap", cap, spec.cap, colour);

  if (keypad) {
    if (scene.clues.step > 0) ui.paint.stroke(right, kGold, kButtonRadius, 3);
    if (!spec.blocks.empty()) draw_block_sizes(ui, area.cut_top(kPadding + kSmallGap, 4), spec.blocks);
  }
  if (spec.left() > kMostSinglePebbles) {
    ui.paint.fill(area, ui.theme.paper, kButtonRadius);
    pile(ui, area.inset(is_low ? 4 : kGap),
         {.id = "pile",
          .label = ui.say("taking.pile", {{"count", spec.left()}}),
          .count = spec.left(),
          .picked = std::min(amount_.value(), spec.cap)});
    draw_written_clues(ui, scene);
  } else {
    show_pebbles(ui, area, scene, spec, false);
  }
  if (controls.empty()) return {};
  const int take = amount_.value();
  return amount_.show(ui, controls,
                      {ui.say("taking.amount"), 1, spec.cap, moving, keypad, name_of_take(ui, take),
                       concat({spec.taken_before + take})});
}

// A tap takes a pebble and all beyond it if `is_direct`, and otherwise chooses them.
std::string Taking::show_pebbles(Ui& ui, Rect area, const DuelScene& scene, const Spec& spec,
                                 bool is_direct) {
  const bool moving = scene.mode == Mode::moving;
  const int left = spec.left();
  PebbleRow row("pile", std::min(spec.piles[0], kMostSinglePebbles));
  for (int ply = 0; ply <= spec.ply(); ++ply) row.take(row.left - spec.piles[ply + 1], ply);
  const Track track = Track::filling(area, count_of(row.taken_at));
  const Ui::Group group(ui, {.id = "pile",
                             .role = moving ? Role::board : Role::image,
                             .label = ui.say("taking.pile", {{"count", left}}),
                             .rect = area,
                             .draggable = moving && !is_direct,
                             .tappable = moving && is_direct});

  std::string move;
  const int chosen = is_direct ? 0 : std::min(amount_.value(), spec.cap);
  row.picked = chosen;
  const auto drag = grab(ui, "pile", row.picked);
  for (int take = spec.cap; moving && take > 0; --take) {
    const std::string id = concat({"pile/", take});
    const std::string text = concat({spec.taken_before + take});
    const Touch touch = ui.add({.id = id,
                                .role = is_direct ? Role::button : Role::toggle,
                                .label = ui.say(is_direct ? "taking.take" : "pile.pick", {{"count", take}}),
                                .rect = track.cell(left - take),
                                .move = is_direct ? text : "",
                                .on = take <= chosen,
                                .current = take == std::max(chosen, 1)});
    if (is_direct) {
      if (touch) move = text;
      if (touch.pressed || touch.hovered || (ui.is_focus_visible() && ui.focused() == id)) row.picked = take;
      continue;
    }
    // A child who is shown some pebbles taps them, and means just those.
    const bool agrees_with_hint = take <= chosen && chosen == hinted_take(scene, spec);
    if (touch && !agrees_with_hint) row.picked = take == chosen ? 0 : take;
    if (drag && track.cell(left - take).contains(drag->to)) row.picked = take;
  }
  // A pebble out of reach is refused, and the band runs out again to show how far it goes.
  int& misses = ui.motion.state<int>("pile/misses");
  const Tap* miss = group.touch().tap;
  for (int take = spec.cap + 1; miss && miss->at && take <= left; ++take) {
    if (!track.cell(left - take).contains(*miss->at)) continue;
    move = concat({spec.taken_before + take});
    ++misses;
  }
  if (!is_direct && row.picked != chosen) {
    amount_.pick(row.picked);
    ui.again();
  }

  // The band and its rings go as far as the mover can reach, and beyond a picked take as far as the reply.
  const Theme& theme = ui.theme;
  const Side mover = scene.look_of_mover(spec.ply());
  track.band(ui, 0, count_of(row.taken_at) - 1, theme.line, 0.1f);
  draw_blocks(ui, track, spec.blocks);
  const auto draw_reach = [&](int from, float count, Side side) {
    const Colour tint = theme.card.towards(theme.of(side), 0.35f);
    const float end = std::max(from - count, 0.f);
    if (spec.blocks.empty()) track.band(ui, end, from - 1, tint, 0.94f);
    for (int place = from - 1; place >= end; --place)
      ui.paint.ring(track.at(place), track.pitch * 0.41f, theme.of(side),
                    std::max(track.pitch * 0.035f, 1.5f));
  };
  const float spread = ease_out(ui.motion.appear(concat({"pile/reach/", left, "/", misses}), kSlow));
  draw_reach(left, row.picked > 0 ? row.picked : mix(1, spec.cap, spread), mover);
  if (row.picked > 0) draw_reach(left - row.picked, spec.cap_after(row.picked), other(mover));
  row.draw(ui, track, scene, true);
  if (scene.clues.step > 0) ui.paint.ring(track.at(0), track.pitch * 0.52f, kGold, 4);

  int start = 0;
  for (const int size : spec.blocks) {
    if (track.pitch >= kTinyCell) draw_count(ui, track, start, size);
    start += size;
  }
  // Nobody should have to count a long row again after each move.
  if (!spec.sizes.empty() && start < left) draw_count(ui, track, left - 1, left, kTeal);
  // Where the blocks are there already, the second hint picks out the smallest.
  if (scene.clues.step > 1 && !spec.blocks.empty())
    draw_count(ui, track, left - spec.blocks.back(), spec.blocks.back(), kRust);
  for (int take = 1; take <= spec.cap; ++take) {
    const Point at = track.at(left - take);
    if (is_crossed_out(scene, concat({spec.taken_before + take}))) draw_cross(ui, at, track.pitch * 0.15f);
    if (scene.suggests(concat({spec.taken_before + take}))) draw_suggestion(ui, at, track.pitch);
  }
  if (const int slip = scene.clues.slip; slip > 0 && spec.piles[slip + 1] < kMostSinglePebbles)
    draw_cross(ui, track.at(spec.piles[slip + 1]), track.pitch * 0.2f);
  return move;
}

}  // namespace kavics
