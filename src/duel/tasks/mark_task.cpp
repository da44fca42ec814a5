#include "duel/tasks/kinds.h"
#include "duel/tasks/strip.h"

namespace kavics {
namespace {

constexpr Key kUpTo = Key::number("upto", Key::Role::start, 1, 1, 1);
constexpr Key kFound = Key::number("found", Key::Role::start, 0, 100, 0);
// The action for no marks at all, which some rules make the right answer.
constexpr std::string_view kNoMarks = "none";

// Mark every winning place up to a limit. The action is the places, joined by `-`.
class MarkTask final : public DuelTask {
 public:
  MarkTask(const Posing& posing, OpenBoard open) : DuelTask(posing, open) {
    const Places::Limits limits = places().limits();
    limit_ = kUpTo.within(limits.least, limits.most).usually(limits.usual).read(posing.fields);
    read_known(posing, limit_ - 1);
    if (posing.fields.problem()) return;
    asked_ = places().places_up_to(limit_);
    std::erase_if(asked_, [this](int place) { return known_.has(place); });
    if (asked_.empty()) refuse_start(posing, duel_, "task.mark.none");
    winning_ = duel_.winning_places(limit_);
    for (const int place : known_.all()) winning_.toggle(place);
    // A pattern asks for `found` to keep only the boards that have that many to find.
    if (kFound.is_in(posing.fields) && kFound.read(posing.fields) != count_of(winning_.all()))
      refuse_start(posing, duel_, "task.unwanted");
  }

  Actions solution() const override { return {action_for(winning_)}; }
  std::string ask(const Catalogue& strings) const override {
    if (is_in_first_part()) return brief(strings, "mark");
    const std::string others = places().others_name();
    return say(strings, others.empty() ? "ask" : "ask.beside",
               {{"limit", limit_}, {"others", others}, {"position", duel_.board->position_name(strings)}});
  }
  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer", {{"places", names(strings, winning_)}});
  }
  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return names(strings, *read(action));
  }
  Actions choices_in(std::string_view action) const override {
    Actions ids;
    const Marks marks = *read(action);
    for (const int place : marks.all()) ids.push_back(places().place_id(place));
    return ids;
  }
  std::string draft() const override { return marks_.all() == checked_.all() ? "" : action_for(marks_); }

  int count_hints() const override { return 3; }
  std::string hint(const Catalogue& strings, int step) const override {
    if (is_in_first_part()) return brief(strings, concat({"mark.", step}));
    if (step == 1)
      return duel_.board->has_usual_pattern() ? say(strings, "hint")
                                              : duel_.advice_for_ending(strings, "task.mark.hint");
    if (step == 2) return say(strings, "count", {{"count", count_of(winning_.all())}});
    return answer(strings);
  }

  Printing on_paper() const override {
    // Places that outnumber the limit fill a square, and numbers stand in rows of ten.
    const float side = std::min(limit_ * 24.f + 90, 720.f);
    const Point rows{440, std::ceil(limit_ / 10.f) * 46 + kPadding};
    return {count_of(asked_) > limit_ ? Point{side, side} : rows, 0};
  }

 private:
  const Places& places() const { return *duel_.board; }
  static std::string action_for(const Marks& marks) {
    return marks.all().empty() ? std::string(kNoMarks) : join_numbers(marks.all(), "-");
  }

  std::optional<Marks> read(std::string_view action) const {
    Marks marks;
    if (action == kNoMarks) return marks;
    if (action.empty() || read_marks(action, '-', places(), marks)) return std::nullopt;
    for (const int place : std::vector(marks.all())) {
      if (std::find(asked_.begin(), asked_.end(), place) != asked_.end()) continue;
      // A place where the game is won is not always asked for, but it is no mistake to mark it.
      const Duel end = duel_.on_place(place);
      if (!end.match().is_over() || !end.match().is_lost_at(0)) return std::nullopt;
      marks.toggle(place);
    }
    return marks;
  }

  std::string names(const Catalogue& strings, const Marks& marks) const {
    std::vector<std::string> all;
    for (const int place : asked_) {
      if (marks.has(place)) all.push_back(places().place_name(strings, place));
    }
    return all.empty() ? say(strings, "nothing") : join(all, ", ");
  }

  void save_question(Link& link) const override {
    DuelTask::save_question(link);
    kUpTo.write(link, limit_);
  }

  bool restore_draft(std::string_view text) override {
    const std::optional<Marks> marks = read(text);
    if (marks) marks_ = *marks;
    leave_trial();
    return marks.has_value();
  }

  // A false mark comes before a missed place, and of either the one with the shortest game.
  Result<Mark> judge(std::string_view action) override {
    const std::optional<Marks> marks = read(action);
    if (!marks) return unknown(action);
    marks_ = checked_ = *marks;
    for (const bool is_winning : {false, true}) {
      for (const int place : asked_) {
        if (winning_.has(place) != is_winning || marks_.has(place) == is_winning) continue;
        if (!is_winning && !refuted_.has(place)) refuted_.toggle(place);
        return play_out(place, is_winning);
      }
    }
    return Mark::right;
  }

  std::string remark(const Catalogue& strings) const override {
    if (is_solved() && is_in_first_part()) return brief(strings, "marked");
    return is_solved() ? say(strings, "right", {{"places", names(strings, winning_)}}) : "";
  }

  Scene own_scene() const override {
    DuelScene scene =
        dressed({.board = duel_.board.get(), .mode = Mode::marking, .marks = marks_, .limit = limit_});
    for (const int place : refuted_.all()) {
      if (!is_solved() && !scene.clues.ruled_out.has(place)) scene.clues.ruled_out.toggle(place);
    }
    if (is_in_first_part() && situation.stored) return TallyScene{scene, count_of(winning_.all())};
    return scene;
  }

  // Those that have not been crossed out.
  Marks standing_marks() const {
    Marks standing;
    for (const int place : marks_.all()) {
      if (!refuted_.has(place) && !(hint_step() > 0 && clues_.ruled_out.has(place))) standing.toggle(place);
    }
    return standing;
  }

  void dress_trial(DuelScene& scene) const override {
    scene.limit = limit_;
    // A mark that is being shown to be false must not look like a winning place.
    scene.marks = standing_marks();
  }

  // First the smallest places to think about. Then those are settled, as far as the first that is winning,
  // unless that is the only one.
  void give_hint(int step) override {
    constexpr int kMostAsked = 3;
    leave_trial();
    clues_ = {.step = step};
    if (reveals(step)) {
      clues_.places = winning_;
      return;
    }
    bool is_settling = step > 1 && !winning_.all().empty();
    for (const int place : asked_) {
      const bool is_winning = winning_.has(place);
      if (is_settling && (!is_winning || winning_.all().size() > 1)) {
        (is_winning ? clues_.places : clues_.ruled_out).toggle(place);
      } else if (count_of(clues_.asked.all()) < kMostAsked) {
        clues_.asked.toggle(place);
      }
      is_settling = is_settling && !is_winning;
    }
  }

  void change(std::string_view place) override {
    const std::optional<Marks> tapped = read(place);
    if (tapped && !tapped->all().empty()) marks_.toggle(tapped->all()[0]);
  }

  Offers own_offers(const Catalogue& strings) const override {
    // The first part shows how many there are to find, and waits for that many with none crossed out.
    const size_t count = marks_.all().size();
    const bool is_ready =
        !is_in_first_part() || (count == winning_.all().size() && count == standing_marks().all().size());
    return {check_offer(strings, is_ready ? action_for(marks_) : "")};
  }

  int limit_ = 0;
  std::vector<int> asked_;
  Marks winning_;
  Marks marks_;
  Marks checked_;
  // False marks that have been played out.
  Marks refuted_;
};

}  // namespace

std::unique_ptr<Task> make_mark_task(const Posing& posing, OpenBoard open) {
  return std::make_unique<MarkTask>(posing, open);
}

}  // namespace kavics
