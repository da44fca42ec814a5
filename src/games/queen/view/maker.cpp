#include "games/queen/view/maker.h"

#include "games/queen/view/maker_layout.h"
#include "games/queen/view/pad.h"
#include "ui/widgets/label.h"

namespace kavics::queen {
namespace {

constexpr int kMostUndos = 100;
constexpr std::string_view kTabWords[] = {"moves", "rocks", "guess"};

// Whoever comes by a tile or a tab, with no rule, gets a better first picture than the queen's.
Invention first_invention(Fields& fields) {
  const bool has_rule = std::ranges::any_of(kVariantKeys, [&](const Key* key) { return key->is_in(fields); });
  return !has_rule && kFresh.read<bool>(fields) ? Shelf::starter() : Invention::read(fields);
}

}  // namespace

Maker::Maker(const Start& start)
    : frame_(start.frame),
      is_embedded_(start.is_embedded),
      now_(first_invention(start.fields)),
      size_(kMapSize.read(start.fields)),
      map_(now_.movement, now_.last, size_),
      shelf_(start.storage),
      opened_(now_) {
  if (kFrom.is_in(start.fields)) {
    const Result<Square> from = read_start(kFrom.read_text(start.fields));
    if (from) from_ = *from;
    if (const Problem problem = from ? check_start(now_.movement, *from) : from.problem())
      start.fields.refuse(*problem);
  }
}

void Maker::save(Link& link) const {
  now_.write(link);
  if (from_) kFrom.write_text(link, QueenRules::write(*from_));
  kMapSize.write(link, size_);
}

void Maker::report(Report& report) const {
  const WinningMap& map = map_.whole();
  report.extras.raw(
      "map",
      Json().number("size", map.side()).number("count", map.count()).number("sum", map.sum_of_x()).str());
}

void Maker::note_for_undo() {
  if (count_of(earlier_) == kMostUndos) earlier_.erase(earlier_.begin());
  earlier_.push_back({now_, is_own_});
}

void Maker::change(const Invention& next) {
  if (next == now_) return;
  note_for_undo();
  take(next);
  is_own_ = true;
}

void Maker::replace(const Invention& next) {
  if (next == now_) return;
  const bool is_rescued = is_own_ && !is_embedded_ && shelf_.rescue(now_);
  change(next);
  is_own_ = false;
  pad_side_ = 0;
  if (!is_rescued) return;
  earlier_.back().was_kept = false;
  remark_ = Phrase("queen.make.rescued");
}

void Maker::toggle_kept() {
  const bool is_kept = shelf_.is_kept(now_);
  if (is_kept) {
    note_for_undo();
    earlier_.back().was_kept = true;
  }
  shelf_.set_kept(now_, !is_kept);
  is_own_ = !is_kept;
  remark_ = Phrase(is_kept ? "queen.make.unkept" : "queen.make.kept");
  refusal_.reset();
}

void Maker::take(const Invention& next) {
  now_ = next;
  if (from_ && check_start(now_.movement, *from_)) from_.reset();
  remark_.reset();
  refusal_.reset();
}

void Maker::undo() {
  const Earlier& step = earlier_.back();
  take(step.invention);
  is_own_ = step.is_own;
  if (step.was_kept) shelf_.set_kept(now_, *step.was_kept);
  earlier_.pop_back();
}

void Maker::set_steps(Steps steps) {
  if (count_of(steps) > kMostSteps) {
    refusal_ = Phrase("queen.steps.too_many", {{"limit", kMostSteps}});
  } else {
    change({Movement(std::move(steps), now_.movement.rocks()), now_.last});
  }
}

void Maker::set_rock(Square square, bool is_there) {
  if (now_.movement.is_rock(square) == is_there) return;
  Rocks rocks = now_.movement.rocks();
  if (std::erase(rocks, square) == 0) rocks.push_back(square);
  if (std::max(square.x, square.y) > kLargestCoordinate) {
    refusal_ = Phrase("queen.make.far_rock", {{"limit", kLargestCoordinate + 1}});
  } else if (count_of(rocks) > kMostRocks) {
    refusal_ = Phrase("queen.rocks.too_many", {{"limit", kMostRocks}});
  } else {
    change({Movement(now_.movement.steps(), std::move(rocks)), now_.last});
  }
}

// A stroke that begins on a rock clears rocks. Undo takes all of it back.
void Maker::paint_rock(Ui& ui, Square square) {
  struct Stroke {
    bool adds;
    bool has_changed = false;
  };
  Stroke& stroke = ui.motion.state("make/stroke", Stroke{!now_.movement.is_rock(square)});
  const Invention before = now_;
  set_rock(square, stroke.adds);
  if (now_ != before && std::exchange(stroke.has_changed, true)) earlier_.pop_back();
}

void Maker::set_start(Square square) {
  refusal_ = check_start(now_.movement, square);
  if (refusal_) refusal_ = refusal_->renamed(concat({refusal_->key(), ".tapped"}));
  if (std::max(square.x, square.y) > kLargestCoordinate)
    refusal_ = Phrase("queen.make.far_start", {{"limit", kLargestCoordinate + 1}});
  if (refusal_) return;
  from_ = square;
  remark_ = Phrase(map_.is_winning(square) ? "queen.make.gold_start" : "queen.make.dark_start");
}

Square Maker::start() const { return from_.value_or(usual_start(now_.movement)); }

bool Maker::has_sound(const Ui& ui) const {
  return frame_ == Frame::whole && !is_embedded_ && ui.host.device().read("sound") != "off";
}

Link Maker::link_to(std::string_view view) const {
  Link link{"queen", std::string(view)};
  write_movement(link, now_.movement);
  kLast.write(link, now_.last);
  return link;
}

void Maker::show(Ui& ui, Rect area) {
  // Only here, since the shader reads the map after the pass.
  map_.follow(now_.movement, now_.last, size_);
  const Invention shown = now_;
  const bool has_dialog = dialog_ != Opened::none;
  if (frame_ == Frame::figure) {
    Rect rest = area;
    show_map(ui, cut_figure(ui, rest, kCramped));
    const bool is_narrow = is_narrow_figure(area);
    show_pad(ui, is_narrow ? rest.cut_left(rest.h, kSmallGap) : rest.cut_top(rest.w, kSmallGap));
    rest.cut_bottom(kTouchSize);
    show_line(ui, rest);
  } else {
    show_parts(ui, area, has_dialog);
  }
  if (has_dialog) show_dialog(ui, area);
  if (now_ != shown) {
    ui.again();
    if (has_sound(ui)) ui.host.request("sound", Json().text("name", "move").text("game", "queen"));
  }
}

void Maker::show_parts(Ui& ui, Rect area, bool has_dialog) {
  const Ui::Inert inert(ui, has_dialog);
  const bool is_small = area.shorter() < kRoomy;
  if (frame_ == Frame::item) ui.paint.fill(area, kNight, kCardRadius);
  area = area.inset(is_small ? kSmallGap : kGap);
  if (frame_ == Frame::whole)
    show_bar(ui, area.cut_top(is_small ? kTouchSize : kButtonHeight, is_small ? kSmallGap : 10));
  const MakerLayout layout(area);
  show_map(ui, layout.map);
  show_pad(ui, layout.pad);
  show_tabs(ui, layout.tabs);
  if (!layout.shelf.empty()) {
    if (const std::optional<Invention> picked = shelf_.show_row(ui, layout.shelf, now_)) replace(*picked);
  }
  if (frame_ == Frame::whole) show_ways_on(ui, layout.play, layout.dare);
  show_line(ui, layout.line);
}

void Maker::show_map(Ui& ui, Rect rect) {
  const std::optional<Square> piece = tab_ == Tab::rocks ? std::nullopt : std::optional(start());
  ui.animate([this, &ui, rect, piece] {
    const MakerMap::Touched touched = map_.show(ui, rect, piece);
    // The map may have moved under a finger that is painting, which the rest of the screen must follow.
    if (touched.stroked) paint_rock(ui, *touched.stroked);
    if (touched.stroked && ui.only_animates()) ui.again();
    if (touched.picked && !piece) set_rock(*touched.picked, !now_.movement.is_rock(*touched.picked));
    if (touched.picked && piece) set_start(*touched.picked);
  });
}

void Maker::show_pad(Ui& ui, Rect rect) {
  const int fitting = std::clamp(static_cast<int>((rect.w + 0.5f) / kTouchSize), 4, kLongestStep + 1);
  if (tab_ == Tab::rocks) return show_rock_pad(ui, rect, fitting);
  const Steps steps = now_.movement.steps();
  pad_side_ = std::max(pad_side_, pad_side_for(steps));
  const int side = std::max(fitting, pad_side_);
  is_pad_whole_ = side > kLongestStep;
  if (const std::optional<Steps> tapped = StepPad{steps, side}.show(ui, rect)) set_steps(*tapped);
}

// The corner of the board, as Play will show it.
void Maker::show_rock_pad(Ui& ui, Rect rect, int side) {
  const Pad pad(ui, rect, side);
  const Movement movement = now_.movement;
  pad.grid().ground(movement, now_.last);
  for (const Square square : squares_of(side)) {
    if (map_.is_winning(square) && !movement.is_goal(square)) pad.grid().winning_star(square);
  }
  const auto control_of = [&](Square square) {
    return Pad::Control{QueenRules::write(square), square_name(ui, square), movement.is_rock(square)};
  };
  if (const auto pressed = pad.take_taps(
          {.id = "rocks", .label = ui.say("queen.make.tab.rocks"), .draggable = true}, control_of))
    set_rock(*pressed, !movement.is_rock(*pressed));
  if (const std::optional<Drag> drag = ui.input.drag("rocks")) {
    const Point finger = ui.motion.is_new("rocks/stroke") ? drag->from : drag->to;
    if (rect.inset(1).contains(finger)) paint_rock(ui, pad.grid().square_at(finger));
  }
}

void Maker::show_tabs(Ui& ui, Rect rect) {
  Choice tabs = choice_of(ui, "make", "queen.make.tab", kTabWords, static_cast<int>(tab_));
  tabs.tabs = true;
  if (frame_ != Frame::whole) tabs.options.pop_back();
  const std::optional<int> picked = choice(ui, rect, tabs);
  if (!picked) return;
  remark_.reset();
  refusal_.reset();
  if (static_cast<Tab>(*picked) != Tab::guess) {
    tab_ = static_cast<Tab>(*picked);
    tab_ == Tab::rocks ? map_.close_in() : map_.draw_back();
  } else if (now_.movement.steps().empty()) {
    refusal_ = Phrase("queen.make.empty");
  } else {
    Link link = link_to("explore");
    link.set("tool", "guess");
    kFresh.write(link, true);
    ui.navigate(link);
  }
}

void Maker::show_ways_on(Ui& ui, Rect play, Rect dare) const {
  const auto is_pressed = [&](Rect rect, std::string_view name, Look look) {
    return button(ui, rect,
                  {.id = concat({"make/", name}),
                   .label = ui.say(concat({"queen.make.", name})),
                   .look = look,
                   .enabled = !now_.movement.steps().empty(),
                   .is_round = true});
  };
  const bool plays = is_pressed(play, "play", Look::gold);
  const bool dares = is_pressed(dare, "dare", Look::glass);
  if (!plays && !dares) return;
  Link link = link_to(plays ? "play" : "task");
  if (dares) kKind.write_text(link, "win");
  kFrom.write_text(link, QueenRules::write(start()));
  kSeed.write(link, ui.host.fresh_seed() % 1000);
  kFresh.write(link, plays);
  ui.navigate(link);
  // Under Share lies the dare itself, for a friend who is at hand.
  if (dares && !is_embedded_) ui.host.request("teacher", Json().text("page", "share"));
}

void Maker::show_line(Ui& ui, Rect rect) const {
  const Steps& steps = now_.movement.steps();
  const std::string ask = ui.say(tab_ == Tab::rocks ? "queen.make.ask.rocks"
                                 : steps.empty()    ? "queen.make.empty"
                                                    : "queen.make.ask.moves");
  const std::string text = refusal_        ? ui.say(*refusal_)
                           : !remark_      ? ask
                           : steps.empty() ? concat({ui.say(*remark_), " ", ask})
                                           : ui.say(*remark_);
  const float width = rect.w - kGap;
  Font font = ui.reading(kLead);
  while (font.size > kSmall.size && paragraph_height(ui, text, font, width) > rect.h - 2) --font.size;
  if (refusal_) ui.paint.fill(rect.inset(0, 1), kWhite, kButtonRadius);
  paragraph(ui, Rect::around(rect.centre(), width, paragraph_height(ui, text, font, width)), text, font,
            refusal_ ? kRust : kWhite, kCentre);
  ui.describe(refusal_ ? "status/alert" : "prompt", refusal_ ? Role::alert : Role::text, text, rect);
  ui.describe("status", Role::status, remark_ || steps.empty() ? text : steps_in_words(ui, steps), rect);
}

}  // namespace kavics::queen
