// The heaps on the stage.
#include "games/nim/view/board.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/pebble.h"
#include "ui/widgets/pile.h"

namespace kavics::nim {
namespace {

// Pebbles that are closer than this are not tapped, and the take is entered as a number.
constexpr float kLeastPitch = 30;
constexpr float kLargestPitch = 104;
constexpr int kKeypadFrom = 30;

std::string heap_name(const Catalogue& strings, int heap) {
  return strings.say("nim.heap", {{"size", heap}});
}

}  // namespace

Heaps NimBoard::rows() const {
  Heaps heaps = rules().heaps();
  for (int ply = 1; ply <= match_.ply(); ++ply) {
    const Take take = match_.move(ply);
    const int tapped = ply < count_of(tapped_rows_) ? tapped_rows_[ply] : 0;
    const bool fits = tapped < count_of(heaps) && heaps[tapped] == take.heap;
    *(fits ? heaps.begin() + tapped : std::find(heaps.begin(), heaps.end(), take.heap)) -= take.count;
  }
  return heaps;
}

std::string NimBoard::take_from(int row, int count) {
  std::string move = NimRules::write({rows()[row], count});
  tapped_rows_.resize(match_.ply() + 1);
  tapped_rows_.push_back(row);
  return move;
}

Point NimBoard::size_on_paper() const {
  const float width = std::clamp(match_.position(0).back() * 32.f + 80, 300.f, 720.f);
  return {width, std::max(count_of(rules().heaps()) * 46.f + 20, width < 720 ? 0 : kTight)};
}

std::string NimBoard::show_position(Ui& ui, const DuelScene& scene) {
  felt(ui, scene.stage);
  Rect area = inside_stage(scene.stage);
  const int count = count_of(rules().heaps());
  const int longest = match_.position(0).back();
  const float gap = gap_in(area);
  const float height = (area.h + gap) / count - gap;
  const float pitch = std::min({(area.w - kTouchSize - kSmallGap) / longest, height * 0.9f, kLargestPitch});
  if (pitch < kLeastPitch) return show_piles(ui, area, scene);

  const Ui::Group group(ui, {"stage", Role::board, ui.say("nim.heaps"), scene.stage});
  area = Rect::around(area.centre(), area.w,
                      std::min(area.h, count * (std::max(1.6f * pitch, kLargestPitch) + gap) - gap));
  std::string move;
  for (int row = 0; row < count; ++row) {
    if (std::string tried = show_row(ui, area.row(row, count, gap), row, pitch, scene); !tried.empty())
      move = tried;
  }
  return move;
}

// A tap takes that pebble and all to the right of it.
std::string NimBoard::show_row(Ui& ui, Rect rect, int row, float pitch, const DuelScene& scene) {
  const Heaps heaps = rows();
  const int heap = heaps[row];
  const bool is_first_of_its_size = std::find(heaps.begin(), heaps.end(), heap) - heaps.begin() == row;
  const std::string id = concat({"nim/", row + 1});
  const Colour colour = ui.theme.of(match_.mover());
  ui.paint.fill(rect, ui.theme.paper, kButtonRadius);
  const Rect number = rect.cut_left(
      std::clamp(rect.w - pitch * match_.position(0).back() - kSmallGap, kTouchSize, 2 * kTouchSize));
  label(ui, number, concat({heap}), number.w > kSmallCell && number.h > kSmallCell ? kDisplay : kHeading,
        ui.theme.ink);
  ui.describe(id, Role::text, heap_name(ui, heap), number);
  const auto cell = [&](int index) { return Rect{rect.x + index * pitch, rect.y, pitch, rect.h}; };

  std::string move;
  int pointed = 0;
  for (int count = heap; scene.mode == Mode::moving && count > 0; --count) {
    const std::string text = NimRules::write({heap, count});
    const bool is_legal = rules().takes().allows(count);
    const std::string name = concat({id, "/", count});
    const Touch touch = ui.add({.id = name,
                                .label = ui.say("nim.take", {{"count", count}, {"heap", heap}}),
                                .rect = cell(heap - count),
                                .move = is_legal && is_first_of_its_size ? text : ""});
    if (is_legal && rules().takes().kind() != Takes::Kind::any)
      ui.paint.fill(cell(heap - count).square().inset(2), colour.faded(0.2f), pitch * 0.25f);
    if (is_legal && (touch.pressed || touch.hovered || (ui.is_focus_visible() && ui.focused() == name)))
      pointed = count;
    if (touch) move = take_from(row, count);
  }

  const float shown = ui.motion.ease(id, static_cast<float>(heap), kSlow);
  for (int index = 0; index < rules().heaps()[row]; ++index) {
    const float presence = unit_clamp(shown - index);
    if (presence < 1) ui.paint.disc(cell(index).centre(), pitch * 0.07f, ui.theme.line);
    if (presence > 0)
      pebble(ui, cell(index).centre(), pitch * 0.42f * presence, 7 * row + index,
             index >= heap - pointed && index < heap ? colour : Colour{});
    if (index < heap && is_first_of_its_size && scene.suggests(NimRules::write({heap, heap - index})))
      ui.paint.ring(cell(index).centre(), pitch * 0.48f, kGold, 4);
  }
  return move;
}

std::string NimBoard::show_piles(Ui& ui, Rect area, const DuelScene& scene) {
  const Ui::Group group(ui, {"stage", Role::group, ui.say("nim.heaps"), scene.stage});
  const Heaps heaps = rows();
  const int count = count_of(heaps);
  const bool moving = scene.mode == Mode::moving;
  const auto choose = [&](int size, int take) {
    chosen_row_ = static_cast<int>(std::find(heaps.begin(), heaps.end(), size) - heaps.begin());
    amount_.pick(take);
  };
  if (std::exchange(shown_ply_, match_.ply()) != match_.ply() || chosen_row_ >= count)
    choose(match_.position().back(), 0);
  if (!scene.suggested.empty() && ui.motion.is_new(concat({"nim/hint/", scene.suggested[0]}))) {
    const Take take = *rules().read(match_.position(), scene.suggested[0]);
    choose(take.heap, take.count);
  }

  const bool keypad = match_.position(0).back() > kKeypadFrom;
  const Rect controls = scene.has_controls ? Amount::cut_room(area, keypad) : Rect();
  if (!controls.empty()) ui.paint.fill(controls.inset(-6), ui.theme.card, kCardRadius - 2);
  area.cut_bottom(6);
  const int down = count > 3 && (area.h > kCramped || area.w / count < kSmallCell) ? 2 : 1;
  const int across = (count + down - 1) / down;
  for (int row = 0; row < count; ++row) {
    Rect tray = area.row(row / across, down, kSmallGap).column(row % across, across, kSmallGap);
    const bool is_chosen = moving && (scene.has_controls || amount_.value() > 0) && row == chosen_row_;
    const Touch touch = ui.add({.id = concat({"nim/", row + 1}),
                                .role = Role::toggle,
                                .label = heap_name(ui, heaps[row]),
                                .rect = tray,
                                .on = is_chosen,
                                .disabled = !moving || heaps[row] == 0});
    if (touch && !is_chosen) {
      chosen_row_ = row;
      amount_.pick(0);
    }
    ui.paint.fill(tray, ui.theme.paper, kButtonRadius);
    if (is_chosen)
      ui.paint.stroke(tray.inset(1), kBrightPlayers[static_cast<int>(match_.mover())], kButtonRadius, 5);
    const bool has_pebbles = tray.h > 2 * kTouchSize && (heaps[row] <= kMostSinglePebbles || tray.w > kTight);
    label(ui, has_pebbles ? tray.cut_top(kTouchSize) : tray, concat({heaps[row]}), kTitle, ui.theme.ink);
    if (!has_pebbles) continue;
    pile(ui, tray.inset(kSmallGap),
         {.id = concat({"nim/pile/", row + 1}),
          .label = heap_name(ui, heaps[row]),
          .count = heaps[row],
          .room = rules().heaps()[row],
          .picked = is_chosen ? std::min(amount_.value(), heaps[row]) : 0,
          .tint = ui.theme.of(match_.mover())});
  }
  if (controls.empty()) return {};
  const auto confirm = [&](int take) {
    return Button{.label = ui.say(take > 0 ? "taking.take" : "taking.choose", {{"count", take}}),
                  .move = NimRules::write({heaps[chosen_row_], take})};
  };
  const bool confirmed =
      !amount_
           .show(ui, controls,
                 {ui.say("taking.amount"), 1, std::max(heaps[chosen_row_], 1), moving, keypad, confirm})
           .empty();
  return confirmed ? take_from(chosen_row_, amount_.value()) : "";
}

}  // namespace kavics::nim
