#include "games/triangle/view/play.h"

#include "ui/widgets/label.h"
#include "ui/widgets/seating.h"
#include "ui/widgets/sheet.h"

namespace kavics::triangle {
namespace {

constexpr std::string_view kBestKey = "triangle/best";
constexpr std::string_view kSeatWords[] = {"designer", "office", "friend"};
constexpr std::string_view kLevelWords[] = {"easy", "fair", "perfect"};
constexpr int kDesignerHints = 3;
constexpr int kOfficeHints = 2;

Sides opening_sides(Seating seating, uint32_t seed) {
  return seating.is_person(Side::first) ? whole_sides(4, 5, 6) : design(seating.opponent, seed);
}

}  // namespace

Play::Play(const Start& start)
    : host_(start.host),
      seating_(start.seating()),
      seed_(start.seed),
      offers_hints_(start.hints),
      drawing_(sides_from(start.fields, opening_sides(seating_, seed_))) {
  begin(drawing_.sides());
  if (start.fields.number("handed", 0, 1, 0) == 1) round_.handed_in = true;
  start.fields.replay([this](std::string_view move) { return round_.play(move); });
}

void Play::save(Link& link) const {
  link.set("sides", write_sides(drawing_.sides()));
  save_seating(link, seating_, seed_);
  if (round_.fold) {
    link.set("moves", kSideNames[*round_.fold]);
  } else if (round_.handed_in && is_designer()) {
    link.set("handed", 1);
  }
}

void Play::report(Report& report) const {
  if (!round_.fold) return;
  report.moves.emplace_back(kSideNames[*round_.fold]);
  report.finish(round_.winner());
  report.extras.number("share", round_.share(), 15);
}

Problem Play::play(std::string_view move) {
  if (!round_.handed_in && move.find('-') != move.npos) {
    const Result<Sides> sides = read_sides(move);
    if (!sides) return sides.problem();
    drawing_.set(*sides);
    hand_in();
    return std::nullopt;
  }
  round_.sides = drawing_.sides();
  if (Problem problem = round_.play(move)) return problem;
  score();
  return std::nullopt;
}

void Play::settle() {
  if (is_computer_due()) play(kSideNames[best_fold(round_.sides)]);
}

std::optional<double> Play::best() const {
  const Result<Sides> sides = read_sides(host_.recall(kBestKey));
  if (!sides || !is_designer()) return std::nullopt;
  return least_kept(*sides);
}

void Play::begin(const Sides& sides) {
  drawing_.set(sides);
  round_ = {sides, !is_designer()};
  hint_ = 0;
}

void Play::begin_another() {
  seed_ = host_.fresh_seed();
  begin(opening_sides(seating_, seed_));
}

void Play::hand_in() {
  round_ = {drawing_.sides(), true};
  hint_ = 0;
}

void Play::undo() {
  round_.handed_in = round_.fold && seating_.is_person(Side::second);
  round_.fold.reset();
}

// A record is what the sheet keeps against the best fold, so that a kind friend cannot set one.
void Play::score() {
  hint_ = 0;
  tries_.push_back(round_);
  const std::optional<double> before = best();
  const bool is_better = is_designer() && least_kept(round_.sides) > before.value_or(0);
  if (is_better) host_.remember(kBestKey, write_sides(round_.sides));
  is_record_ = is_better && before;
}

void Play::show(Ui& ui, Rect area) {
  if (is_computer_due() && ui.motion.waited("triangle/thinking", kThinkingPause)) settle();
  Panel panel(ui, area, draft_ || rules_open_);
  show_stage(ui, panel.stage());
  if (draft_) {
    show_setup(ui, panel.whole(), *draft_);
  } else if (rules_open_) {
    rules_open_ = !rules_sheet(ui, panel.whole(), "triangle");
  } else {
    panel.status(status(ui));
    show_buttons(ui, panel);
    if (const auto body = panel.body()) show_tries(ui, *body);
  }
}

Status Play::status(const Ui& ui) const {
  if (round_.fold) {
    Status status = end_status(ui, seating_, round_.winner());
    status.text = verdict(ui, *round_.fold);
    return status;
  }
  Status status = turn_status(ui, seating_, round_.handed_in ? Side::second : Side::first);
  const std::string_view role = kSeatWords[round_.handed_in ? 1 : 0];
  status.text = ui.say(is_computer_due() ? "triangle.thinking"
                       : hint_ > 0       ? concat({"triangle.hint.", role, ".", hint_})
                                         : concat({"triangle.prompt.", role}));
  return status;
}

std::string Play::verdict(const Ui& ui, int fold) const {
  const auto of_fold = [&](std::string_view key, int which) {
    return ui.say(key, {{"side", kSideNames[which]}, {"share", share_text(ui, kept(round_.sides, which))}});
  };
  const bool could_be_less = round_.share() > least_kept(round_.sides);
  const std::string comment = could_be_less    ? of_fold("triangle.could_be_less", best_fold(round_.sides))
                              : !is_designer() ? ui.say("triangle.best_fold")
                              : is_record_     ? ui.say("triangle.record")
                              : round_.winner() == Side::first ? ui.say("triangle.go_further")
                                                               : ui.say("triangle.short_of_goal");
  return concat({of_fold("triangle.fold_leaves", fold), " ", comment});
}

void Play::show_buttons(Ui& ui, Panel& panel) {
  std::vector<Button> buttons{undo_button(ui, round_.fold || (round_.handed_in && is_designer()))};
  if (offers_hints_) {
    buttons.push_back(
        {.id = "hint", .label = ui.say("play.hint"), .enabled = !round_.fold && !is_computer_due()});
  }
  buttons.push_back(rules_button(ui));
  buttons.push_back(new_game_button(ui));
  const std::string pressed = panel.buttons(buttons);
  if (pressed == "undo") undo();
  if (pressed == "hint") hint_ = (hint_ + 1) % ((round_.handed_in ? kOfficeHints : kDesignerHints) + 1);
  if (pressed == "rules") rules_open_ = true;
  if (pressed == "new-game") draft_ = seating_;
}

void Play::show_tries(Ui& ui, Rect rect) {
  Flow flow(ui, "tries", ui.say("triangle.tries"), rect);
  if (tries_.empty()) {
    if (rect.h > 150) flow.note(ui.say("triangle.story"));
    if (!seating_.two_people() &&
        flow.button({"swap-roles", ui.say(is_designer() ? "triangle.be_office" : "triangle.be_designer")})) {
      seating_.you = other(seating_.you);
      begin_another();
    }
    return;
  }
  flow.follow_end();
  flow.caption(ui.say("triangle.tries"));
  for (const Round& tried : tries_) {
    const std::string sides = sides_text(ui, tried.sides);
    const std::string share = share_text(ui, tried.share());
    Rect row = flow.item(concat({sides, ": ", share}), 32);
    const Rect right = row.cut_right(ui.paint.width(share, kStrong), kSmallGap);
    label(ui, right, share, kStrong, ui.theme.ink, kRight);
    if (seating_.is_person(tried.winner())) star(ui, row.cut_right(18, 4).centre(), 8, kGold);
    // Typed sides can be longer than any row.
    const Painter::Clip clip(ui.paint, row);
    ui.paint.text(row.at(0, 0.5f), sides, kSmall, ui.theme.muted, kLeft);
  }
}

void Play::show_setup(Ui& ui, Rect rect, Seating& draft) {
  const SheetAnswer answer = new_game_sheet(ui, rect, [&](Flow& flow) {
    int seat = draft.two_people() ? 2 : static_cast<int>(draft.you);
    if (flow.choose("setup/you", "triangle.seat", kSeatWords, seat)) {
      draft = {seat == 2 ? Opponent::human : Opponent::fair, seat == 1 ? Side::second : Side::first};
    }
    flow.note(ui.say(concat({"triangle.seat.", kSeatWords[seat], ".about"})));
    if (seat == 1) flow.choose("setup/opponent", "triangle.level", kLevelWords, draft.opponent);
  });
  if (answer == SheetAnswer::confirmed) {
    seating_ = draft;
    tries_.clear();
    begin_another();
  }
  if (answer != SheetAnswer::open) draft_.reset();
}

}  // namespace kavics::triangle
