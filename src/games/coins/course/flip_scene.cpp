#include "games/coins/course/flip_scene.h"

#include <bit>

#include "games/coins/view/glyphs.h"
#include "games/coins/view/scene.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/pebble.h"

namespace kavics::coins {
namespace {

constexpr float kTurnTime = 560;
constexpr float kFlipTime = 340;
constexpr float kRingTime = 900;
constexpr float kGoHeight = 56;
// How far a ticked coin tips, of a whole flip.
constexpr float kTipped = 0.13f;

// The parts of a flip, one after the other. Each runs from 0 to 1.
struct Moment {
  float turned = 1;
  float flipped = 1;
  float settled = 1;
  float rung = 1;
};

Moment moment_of(Ui& ui, const FlipScene& scene) {
  if (scene.flips.empty()) return {};
  const float skipped = scene.sight == Chase::Sight::still ? kTurnTime : 0;
  const float length = kBeatTime - skipped + (scene.ending == FlipScene::Ending::won ? kRingTime : 0);
  const float share = ui.motion.appear(concat({"coins/beat/", scene.beat}), length);
  // A player who has gone on does not wait for it.
  if (share >= 1 || scene.ticked != 0) return {};
  const float time = skipped + share * length;
  const auto part = [time](float from, float to) { return unit_clamp((time - from) / (to - from)); };
  return {ease_in_out(part(0, kTurnTime)), ease_in_out(part(kTurnTime, kTurnTime + kFlipTime)),
          part(kTurnTime + kFlipTime, kBeatTime), part(kBeatTime, kBeatTime + kRingTime)};
}

Pose pose_of(const FlipScene& scene, const Moment& now) {
  const Table& table = scene.table;
  const float blindfold = scene.ending == FlipScene::Ending::none ? 1 : 1 - now.settled;
  Pose pose{.coins = scene.coins,
            .flipping = scene.ticked,
            .flip_progress = kTipped,
            .blindfold = blindfold,
            .covered = scene.cover};
  if (now.flipped >= 1) return pose;
  pose.flipping = scene.flips.back();
  pose.flip_progress = now.flipped;
  pose.coins ^= pose.flipping;
  // The coins are where the turn will leave them, so the table starts that far back.
  pose.turn = (now.turned - 1) * (scene.sight == Chase::Sight::blind ? table.n : scene.turn);
  return pose;
}

// Pebble sits at the rim: beside the table, or in the corner above it where the room is narrow.
void show_turner(Ui& ui, Rect room, const TableView& view, const FlipScene& scene, const Moment& now) {
  const float radius = std::clamp(view.reach() * 0.25f, 22.f, 64.f);
  const float away = view.reach() + radius * 1.2f;
  const float angle = -std::acos(std::min((room.w / 2 - radius) / away, 0.94f));
  const float push = std::sin(kPi * now.turned);
  if (scene.sight == Chase::Sight::blind && push > 0.001f) {
    // Under a cloth, so that nobody can follow how far it turns.
    ui.paint.disc(view.centre(), view.reach() * 1.03f, kNight.faded(unit_clamp(2.5f * push)));
  }
  if (scene.ending == FlipScene::Ending::none || now.flipped < 1)
    view.turn_arrow(angle + 0.1f + now.turned * kFullTurn, 0.55f, kPebbleColour);
  const Point seat = view.centre() + polar(angle + 0.22f * push, away - radius * 0.5f * push);
  const bool is_startled = scene.ending == FlipScene::Ending::won && now.settled > 0 && now.rung < 1;
  pebble_face(
      ui, seat, radius, kPebbleColour,
      {polar(angle + kPi, 0.9f), is_startled ? 1.f : 0, 0,
       scene.ending == FlipScene::Ending::won && now.rung >= 1, scene.offers_again ? now.settled : 0});
  ui.describe("pebble", Role::image, ui.say("coins.task.flip.turner"),
              Rect::around(seat, radius).clipped(room));
}

void draw_ending(Ui& ui, const TableView& view, const FlipScene& scene, const Moment& now) {
  if (scene.ending == FlipScene::Ending::none || now.settled <= 0) return;
  const float radius = view.reach() * 0.14f * ease_back(now.settled);
  if (scene.ending == FlipScene::Ending::lost) {
    view.halo(odd_ones(scene.table, scene.coins), kRust.faded(now.settled));
    return wrong_sign(ui, view.centre(), radius);
  }
  view.halo(scene.table.all(), kGold.faded(now.settled));
  view.halo(scene.table.all(), kGold.faded(now.rung > 0 ? 1 - now.rung : 0), 0.7f * ease_out(now.rung));
  ui.paint.disc(view.centre(), radius, kNavy);
  star(ui, view.centre(), radius * 0.8f, kGold);
}

// A place for each flip that is allowed. Returns that of the slip, once it is marked.
Rect show_slots(Ui& ui, Rect row, const FlipScene& scene, const Moment& now) {
  const int made = count_of(scene.flips);
  const float pitch = std::min(row.w / scene.slots, row.h);
  row = Rect::around(row.centre(), pitch * scene.slots, pitch);
  std::vector<std::string> names;
  Rect slip;
  for (int i = 0; i < scene.slots; ++i) {
    const Rect tile = row.column(i, scene.slots, 0).inset(pitch * 0.07f);
    draw_place(ui, tile, scene.table, i, scene.flips,
               scene.advice.empty() ? Plan{scene.ticked} : scene.advice);
    if (i < made) names.push_back(corner_names(ui, scene.table, scene.flips[i]));
    if (i + 1 != scene.slip || now.settled < 1) continue;
    ui.paint.stroke(tile.inset(-2), kRust, tile.w * 0.18f + 2, 3);
    wrong_sign(ui, scene.due == 0 ? tile.at(0.5f, -0.2f) : tile.at(0.5f, 0.5f), pitch * 0.2f);
    slip = tile;
  }
  names.push_back(ui.say("coins.task.flip.slots", {{"count", scene.slots - made}}));
  ui.describe("coins/planned", Role::text, concat({ui.say("coins.flips"), ": ", join(names, "; ")}), row);
  return slip;
}

// Over the slip, in the frame that it had on the ladder.
void show_due(Ui& ui, Rect slip, const FlipScene& scene) {
  if (scene.due == 0 || slip.empty()) return;
  const Rect tile = slip.moved({0, -slip.h - 10});
  ui.paint.fill(tile.inset(-4), kBrightPlayers[0], tile.w * 0.18f + 4);
  draw_flip(ui, tile, scene.table, scene.due);
  ui.describe("coins/due", Role::image,
              ui.say("coins.task.flip.due", {{"corners", corner_names(ui, scene.table, scene.due)}}), tile);
}

Action show_gold_button(Ui& ui, Rect place, const FlipScene& scene) {
  const int count = std::popcount<unsigned>(scene.ticked);
  std::string move = scene.offers_again ? std::string(kAgain) : scene.table.write(scene.ticked);
  if (scene.offers_again || count > 0) {
    // A ripple draws the eye from the coins to the button.
    const float ripple = ui.motion.appear("coins/ripple/" + move, 2 * kSlow);
    ui.paint.stroke(place.inset(-kGap * ripple), kGold.faded(1 - ripple), place.h / 2 + kGap * ripple, 4);
  }
  if (scene.offers_again) return again_button(ui, place, "coins/table", move) ? move : "";
  const std::string name = ui.say(count == 0 ? "coins.choose" : "coins.flip", {{"count", count}});
  if (!go_button(ui, place,
                 {.id = "flip", .icon = Icon::play, .enabled = count > 0, .move = move, .spoken = name}))
    return {};
  ui.focus("coins/table");
  return move;
}

}  // namespace

Action FlipScene::show(Ui& ui, Rect stage) const {
  felt(ui, stage);
  const Ui::Group group(ui, {"stage", Role::group, ui.say("coins.title"), stage});
  const Moment now = moment_of(ui, *this);
  Rect room = stage.inset(kSmallGap, 4);
  ladder.show(ui, room.cut_top(std::clamp(room.h * 0.19f, 52.f, 116.f), 4), table, now.flipped, now.settled);

  Rect row = room.cut_bottom(stage.h < kCompact ? kTouchSize : kGoHeight, 4);
  Rect go = Rect::around(row.centre(), kGoWidth, row.h);
  if (room.h > room.w * 0.9f && !ui.on_paper) {
    row = room.cut_bottom(kGoHeight, kSmallGap).cut_top(kButtonHeight);
  } else if (!ui.on_paper) {
    row = Rect::around(row.centre(), std::min(row.w, slots * row.h + kGap + kGoWidth), row.h);
    go = row.cut_right(kGoWidth, kGap);
  }
  const Rect blamed = show_slots(ui, row, *this, now);

  const bool turns = sight != Chase::Sight::still;
  const TableView view = turns ? place_table(ui, room, table) : TableView(ui, room.square(), table);
  view.draw(pose_of(*this, now));
  if (turns) show_turner(ui, room, view, *this, now);
  if (now.flipped < 1) view.mark(flips.back(), false);
  draw_ending(ui, view, *this, now);
  show_due(ui, blamed, *this);
  if (ending != Ending::none) {
    view.describe(coins);
    return offers_again ? show_gold_button(ui, go, *this) : Action();
  }
  if (!advice.empty() && now.settled >= 1) view.point_at(advice[0] & ~ticked);
  view.mark(ticked, true);
  const Coins chosen = view.choose(ticked, coins, cover);
  const Action action = show_gold_button(ui, go, *this);
  return chosen == ticked ? action : Action::edit(table.write(chosen));
}

}  // namespace kavics::coins
