#include "duel/guess.h"

#include "ui/widgets/confetti.h"
#include "ui/widgets/sheet.h"

namespace kavics {
namespace {

// Keeps the link well inside its limit.
constexpr int kMostMarks = 500;

}  // namespace

Marks read_marks(Fields& fields, const GuessSpace& space) {
  Marks marks;
  const std::string text = kMarks.read_text(fields);
  for (const std::string_view item : split(text, '.')) {
    const int64_t place = parse_count(item).value_or(-1);
    if (place < 0 || place > INT32_MAX || !space.is_place(static_cast<int>(place))) {
      fields.refuse(Phrase("guess.bad_mark", {{"value", excerpt(item)}}));
    } else if (!marks.has(static_cast<int>(place))) {
      marks.toggle(static_cast<int>(place));
    }
  }
  return marks;
}

void save_marks(const Marks& marks, Link& link) {
  std::vector<std::string> places;
  for (const int place : marks.all()) places.push_back(concat({place}));
  write_if_room(link, kMarks, join(places, "."));
}

// The smallest wrong mark is refuted, since its game is the shortest.
bool Guess::check(const GuessSpace& space, const Marks& marks) {
  wrong_ = INT32_MAX;
  for (const int place : marks.all()) {
    if (!space.is_winning_place(place)) wrong_ = std::min(wrong_, place);
  }
  if (wrong_ != INT32_MAX) return false;
  checked_ = space.places_in_view();
  int winning = 0;
  int missing = 0;
  for (const int place : checked_) {
    winning += space.is_winning_place(place) ? 1 : 0;
    missing += space.is_winning_place(place) && !marks.has(place) ? 1 : 0;
  }
  is_complete_ = winning > 0 && missing == 0;
  verdict_ = Phrase(is_complete_  ? "guess.complete"
                    : winning > 0 ? "guess.missing"
                                  : "guess.none_here",
                    {{"count", missing}});
  return true;
}

Guess::Answer Guess::show(Ui& ui, const Panel& panel, const Duel& duel, Marks& marks, Record& record) {
  const GuessSpace& space = *duel.board->guess_space();
  const Marks before = marks;
  duel.board->show(ui, {panel.stage(), Mode::marking, &marks});
  if (marks.all() != before.all() || (!checked_.empty() && checked_ != space.places_in_view())) *this = {};
  if (count_of(marks.all()) > kMostMarks && marks.all().size() > before.all().size()) {
    marks = before;
    verdict_ = Phrase("guess.too_many", {{"limit", kMostMarks}});
  }
  if (is_complete_) confetti(ui, panel.stage(), panel.stage().centre());

  const Sheet spec{"guess", ui.say("guess.title"), ui.say("guess.check")};
  const SheetAnswer answer = sheet(ui, panel.whole(), spec, [&](Flow& flow) {
    flow.text(duel.say(ui, "guess.intro"));
    flow.remark(verdict_ ? ui.say(*verdict_) : "");
    if (flow.button({.id = "guess/clear", .label = ui.say("guess.clear"), .enabled = !marks.all().empty()})) {
      marks = {};
      *this = {};
    }
  });
  if (marks.all() != before.all()) record.adopt();
  if (answer == SheetAnswer::closed) {
    ui.focus("guess-open");
    return Answer::closed;
  }
  if (answer == SheetAnswer::open) return Answer::open;
  if (marks.all().empty()) {
    verdict_ = Phrase("guess.nothing");
    return Answer::open;
  }
  // Having marks checked gives as much away as a hint.
  record.count_hint();
  return check(space, marks) ? Answer::open : Answer::refuted;
}

}  // namespace kavics
