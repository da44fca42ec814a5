// A game of many pebbles: each heap is a strip, and a cut is chosen and then confirmed.
#include "games/split/view/board.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/pebble.h"

namespace kavics::splitting {
namespace {

constexpr float kNumberWidth = 46;
constexpr float kRowGap = 6;
constexpr float kLeastRow = 48;
constexpr float kLargestRow = 520;
// From this height a heap's number stands over it, and leaves the pebbles the whole width.
constexpr float kTallRow = 120;
constexpr float kLargestPitch = 130;
// Below this, smaller heaps stop being drawn to the scale of the largest.
constexpr float kLeastPitch = 36;

// Where a heap's number and its pebbles go.
struct Tray {
  explicit Tray(Rect rect) : is_tall(rect.h >= kTallRow) {
    number =
        is_tall ? rect.cut_top(std::clamp(rect.h * 0.3f, kTouchSize, 76.f)) : rect.cut_left(kNumberWidth);
    if (is_tall) rect.cut_bottom(kGap);
    pebbles = rect.inset(kSmallGap - 1, 3);
  }

  bool is_tall;
  Rect number;
  Rect pebbles;
};

}  // namespace

Point SplitBoard::size_on_paper() const {
  const Heaps& heaps = match_.position(0);
  float height = kPadding;
  for (const Lot& lot : heaps) height += std::min(lot.count, 2) * (kLeastRow + 2 * kRowGap);
  // A large stage has wider margins, and more room for the finished heaps.
  if (height >= kCompact) height += kSmallCell;
  return {std::clamp(heaps.front().size * kLeastPitch + 90, 300.f, 720.f), height};
}

std::string SplitBoard::show_position(Ui& ui, const DuelScene& scene) {
  Rect area = scene.stage;
  const Stage stage(ui, area, ui.say("split.heaps"), kFelt);
  if (const std::optional<std::string> move = show_trays(ui, area, scene)) return *move;
  const Heaps& heaps = match_.position();
  const int largest = heaps.front().size;
  if (std::exchange(shown_ply_, match_.ply()) != match_.ply() || scene.mode == Mode::setting) {
    chosen_heap_ = largest;
    amount_.pick(0);
  }
  if (!scene.clues.suggested.empty() && ui.motion.is_new(concat({"split/hint/", scene.clues.suggested[0]}))) {
    const Cut cut = *rules().read(heaps, scene.clues.suggested[0]);
    chosen_heap_ = cut.heap;
    amount_.pick(cut.smaller);
  }
  const bool needs_entry = scene.has_controls && !match_.is_over();
  const bool keypad = largest > 60;
  const Rect controls = needs_entry ? Amount::cut_room(area, keypad) : Rect{};
  if (needs_entry) {
    ui.paint.fill(controls.inset(-6), ui.theme.card, kCardRadius - 2);
    area.cut_bottom(6);
  }
  if (match_.is_over()) {
    show_finished(ui, area);
    return {};
  }
  if (rules().most_of(heaps.back().size) == 0)
    show_finished(ui, area.cut_bottom(area.h < kCompact ? 36 : 64, kRowGap));

  int lots = 0;
  int single_heaps = 0;
  for (const Lot& lot : heaps) {
    if (rules().most_of(lot.size) == 0) break;
    ++lots;
    single_heaps += lot.count;
  }
  // Equal heaps share a row only when there is no room for one each.
  const bool share_rows = single_heaps * (kLeastRow + kRowGap) > area.h;
  const int rows = share_rows ? lots : single_heaps;
  const float height = std::clamp((area.h + kRowGap) / rows - kRowGap, kLeastRow, kLargestRow);
  const Rect room = Tray({0, 0, area.w, height}).pebbles;
  const float pitch =
      std::max(Strip(ui, room, largest, std::min(kLargestPitch, room.h * 0.8f)).pitch(), kLeastPitch);
  {
    Scroll scroll(ui, "split/rows", ui.say("split.heaps"), area.inset(-kSmallGap, 0));
    const float total = rows * (height + kRowGap) - kRowGap;
    scroll.set_height(total);
    const Ui::Group cuts(ui, {"split/cuts", Role::board, ui.say("split.cuts"), area});
    Rect row{area.x, scroll.top() + std::max(area.h - total, 0.f) / 2, area.w, height};
    for (int i = 0; i < lots; ++i) {
      for (int copy = 0; copy < (share_rows ? 1 : heaps[i].count); ++copy, row.y += height + kRowGap) {
        const Lot lot{heaps[i].size, share_rows ? heaps[i].count : 1};
        show_row(ui, row, lot, copy, pitch, scene);
      }
    }
  }
  draw_written_clues(ui, scene);
  if (controls.empty()) return {};
  const int part = amount_.value();
  const bool fits = part > 0 && part < chosen_heap_;
  const std::string name = fits ? parts_text(chosen_heap_, part) : ui.say("split.choose");
  const std::string move =
      SplitRules::write({chosen_heap_, fits ? std::min(part, chosen_heap_ - part) : part});
  return amount_.show(
      ui, controls,
      {ui.say("split.part"), 1, chosen_heap_ - 1, scene.mode == Mode::moving, keypad, name, move});
}

void SplitBoard::show_row(Ui& ui, Rect tray, Lot lot, int copy, float pitch, const DuelScene& scene) {
  const int heap = lot.size;
  const std::string id = concat({"split/", heap, copy > 0 ? concat({"~", copy}) : ""});
  const bool moving = scene.mode == Mode::moving;
  const Colour colour = ui.theme.of(match_.mover());
  auto [is_tall, number, pebbles] = Tray(tray);
  const std::string worth = scene.clues.step > 1 && has_usual_pattern()
                                ? concat({ui.say("split.plot.value"), ": ", rules().value_of(heap)})
                                : "";
  const Rect worth_place =
      worth.empty() ? Rect()
                    : (is_tall ? number : pebbles).cut_right(ui.paint.width(worth, kStrong) + 2 * kGap);
  const Strip strip(ui, pebbles, heap, pitch);
  const std::string name =
      ui.say(lot.count > 1 ? "split.lot" : "split.heap", {{"size", heap}, {"count", lot.count}});
  const auto move_at = [&](int part) { return SplitRules::write({heap, std::min(part, heap - part)}); };

  const Touch touch = ui.add({.id = id,
                              .role = Role::image,
                              .label = name,
                              .rect = pebbles,
                              .draggable = moving,
                              .tappable = moving});
  const auto drag = moving ? ui.input.drag(id) : std::nullopt;
  // Sliding far off the heap takes the cut back.
  const bool is_cutting = drag && tray.inset(-kTouchSize * 2).contains(drag->to);
  int cut = is_cutting ? strip.part_at(drag->to) : 0;
  if (moving) {
    if (touch && touch.tap->at) cut = strip.part_at(*touch.tap->at);
    const bool chosen = static_cast<bool>(ui.add({.id = concat({id, "/choose"}),
                                                  .role = Role::toggle,
                                                  .label = name,
                                                  .rect = number,
                                                  .on = chosen_heap_ == heap}));
    if (cut > 0 || chosen) {
      chosen_heap_ = heap;
      amount_.pick(cut);
    }
    if (chosen_heap_ == heap && copy == 0 && amount_.value() < heap) cut = amount_.value();
  }
  if (tray.clipped(ui.paint.clip()).empty()) return;

  // The two parts of the last cut slide in from either side of it.
  const Cut last = match_.ply() > 0 ? match_.move(match_.ply()) : Cut{};
  const bool is_fresh = copy == 0 && (heap == last.smaller || heap == last.larger());
  const float arrival =
      is_fresh ? ease_out(ui.motion.appear(concat({id, "/", match_.ply(), "/arrival"}), kSlow)) : 1;
  ui.paint.fill(tray, ui.theme.paper, kButtonRadius);
  if (is_fresh) ui.paint.stroke(tray, kBrightPlayers[1 - static_cast<int>(match_.mover())], kButtonRadius, 3);
  if (is_worth_a_look(scene, heap)) ui.paint.stroke(tray.inset(4), kGold, kSmallGap, 4);
  if (lot.count > 1)
    label(ui, number.cut_bottom(number.h * 0.45f), concat({"×", lot.count}), kCaption, ui.theme.muted);
  label(ui, number.inset(3, 0),
        is_tall && cut > 0 ? concat({heap, " = ", parts_text(heap, cut)}) : concat({heap}),
        number.h > kButtonHeight && is_tall ? kDisplay : kHeading, ui.theme.ink);
  for (int part = 1; moving && strip.is_coarse() && part < heap; ++part) {
    if (std::min(part, heap - part) <= rules().most_of(heap)) strip.notch(part, colour.faded(0.7f));
  }
  {
    const Painter::Fade fade(ui.paint, arrival);
    Strip(ui, pebbles.moved({(1 - arrival) * (heap == last.smaller ? 60 : -60), 0}), heap, pitch)
        .draw(cut, colour);
  }
  for (int part = 1; !scene.clues.suggested.empty() && copy == 0 && 2 * part <= heap; ++part) {
    if (scene.suggests(move_at(part))) strip.knife(part, kGold);
  }
  if (!worth.empty()) label(ui, worth_place, worth, kStrong, ui.theme.first);
  if (cut > 0) strip.knife(cut, colour);
  if (cut > 0 && !is_tall) {
    Rect bounds = ui.paint.clip();
    bounds.cut_left(kNumberWidth);
    bubble(ui, strip.gap(cut).at(0.5f, 0) - Point{0, 10}, parts_text(heap, cut), bounds);
  }
}

// The heaps that cannot be split any more.
void SplitBoard::show_finished(Ui& ui, Rect rect) const {
  std::vector<int> sizes;
  for (const Lot& lot : match_.position()) {
    if (rules().most_of(lot.size) > 0) continue;
    sizes.insert(sizes.end(), lot.count, lot.size);
  }
  const std::string text = finished_text(ui);
  ui.describe("split/finished", Role::text, text, rect);
  const std::vector<Rect> cells = cells_in(rect, count_of(sizes));
  const float cell = std::min(cells[0].shorter(), kLargestPitch);
  if (cell < kPadding) {
    label(ui, rect, text, kCaption, ui.theme.mist);
    return;
  }
  for (int i = 0; i < count_of(sizes); ++i) {
    const Point at = cells[i].centre();
    ui.paint.disc(at, cell * 0.46f, ui.theme.paper);
    for (int j = 0; j < sizes[i]; ++j)
      pebble(ui, at + Point{(j - (sizes[i] - 1) / 2.f) * cell * 0.38f, 0}, cell * 0.18f, 2 * i + j);
  }
}

}  // namespace kavics::splitting
