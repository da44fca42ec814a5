#pragma once

#include "play/round.h"
#include "ui/activity.h"

namespace kavics {

// What a task is made from. It reads its numbers from `fields`, and refuses there those that make no task.
struct Posing {
  Fields& fields;
  std::string_view kind;
  uint32_t seed = 0;
};

// One kind of question that a game can ask.
struct Kind {
  std::string_view name;
  std::unique_ptr<Task> (*make)(const Posing& posing);
  // The pattern for a link that has none of its keys. course/kind.h explains patterns.
  std::string_view usual;
};

using Kinds = std::span<const Kind>;

// Where a task stands in its game.
struct Course {
  // Null in Why and Explore.
  const Game* game = nullptr;
  // 0 for a task that is no level.
  int level = 0;
  // Of a day's puzzle, which is drawn as that level is, but is no part of the path.
  std::optional<int> day;
};

// What a task needs on paper, where all its rounds stand side by side.
struct Printing {
  // The stage of each round.
  Point size{400, 240};
  // To write on.
  int lines = 1;
  int rounds = 1;
};

// A round with a goal: one question, answered on a game's own board and marked by its model. The same object
// is a task's link, a level of a path, the question of a Why step and a puzzle in Explore.
//
// All that a pupil does is a list of actions, which a link holds as its `moves`, so any copy of Kavics can
// mark them again. An action is a short text without dots or spaces, read without regard to letter case. Work
// that has not been handed over yet is the `draft`.
//
// Its strings are <game>.task.<kind>.<name>, or else task.<kind>.<name>. Every kind has `title`.
class Task : public Round {
 public:
  enum class Mark : uint8_t {
    step,   // a part of the answer, or nothing to judge yet
    wrong,  // feedback() now has the counter-example
    right,  // solved
  };
  using Actions = Moves;

  // The task or the level that a link names, with its work. Null if the link is refused.
  static std::unique_ptr<Task> from_link(const Opening& opening, const Course& course);

  void solve();

  const std::string& game() const { return game_; }
  std::string_view kind() const { return kind_; }
  uint32_t seed() const { return seed_; }
  const Course& course() const { return course_; }
  bool is_solved() const { return is_solved_; }
  // Null unless it is a level. Its constructor cannot know yet.
  const Chapter* chapter() const;
  // Such a level, like a day's puzzle, has one short line at a time, no keypad and no coordinates.
  bool is_in_first_part() const { return course_.day || (chapter() && chapter()->part == 1); }
  const Actions& actions() const { return actions_; }
  // The wrong answers, and the right one.
  int tries() const { return wrong_answers_ + (is_solved_ ? 1 : 0); }
  // The place among actions() of the first wrong answer.
  std::optional<int> first_slip() const { return first_slip_; }
  // Opens it alone and unanswered, with the same numbers.
  Link link() const;
  // Its keys, where it is a twin of the one that was set.
  std::string twin() const;
  void save_work(Link& link) const;
  void restore_work(Fields& fields);
  std::string say(const Catalogue& strings, std::string_view name, Arguments arguments = {}) const;

  // Actions that solve it from how it stands now.
  virtual Actions solution() const = 0;
  // What to do now, in a sentence or two.
  virtual std::string question(const Catalogue& strings) const = 0;
  // What the last action showed: the counter-example to a wrong one, or why the right one is right. Empty
  // while the question is all there is to say.
  virtual std::string feedback(const Catalogue& strings) const = 0;
  // A right answer, as a sentence, for the last hint and for a teacher's key.
  virtual std::string answer(const Catalogue& strings) const = 0;
  // The same beside the stage that solve() leaves, which may no longer have what answer() speaks of.
  virtual std::string answer_as_played(const Catalogue& strings) const { return answer(strings); }
  // An action in a few words, for the teacher.
  virtual std::string name_of(const Catalogue& /*strings*/, std::string_view action) const {
    return std::string(action);
  }
  // The place of the action to blame for the first slip, which in a game may come long before it is lost.
  virtual std::optional<int> first_mistake() const { return first_slip_; }
  // Where other numbers alone would leave its answer right: the keys of a twin that it does not solve.
  virtual std::string twin_keys() const { return {}; }
  // What an action chooses on the board: for each a node's move, or the last part of its id.
  virtual Actions choices_in(std::string_view action) const { return {std::string(action)}; }
  // What a solved task can put on paper, as JSON for web/src/teacher/proof.ts; or nothing.
  virtual std::string printout(const Catalogue& /*strings*/) const { return {}; }
  // Takes away what earlier levels have found, which on paper would give the answer away.
  virtual void drop_aids() {}
  // These three are asked of a task without any work. `round` counts from 0, and the key shows the answer.
  virtual Printing on_paper() const { return {}; }
  virtual std::string answer_on_paper(const Catalogue& strings, int /*round*/) const {
    return answer(strings);
  }
  virtual Scene scene_on_paper(int /*round*/, bool is_key) {
    if (is_key) solve();
    return scene();
  }
  // A best of the player's that the last action has set, right or wrong.
  virtual std::optional<Award> best_in(const Storage& /*stored*/) const { return std::nullopt; }
  // Empty while there is none.
  virtual std::string draft() const { return {}; }

  std::vector<std::string> rules(const Catalogue& strings) const override {
    return numbered_rules(strings, game_);
  }
  int hint_steps() const final { return is_solved_ || pause() > 0 ? 0 : count_hints(); }
  // The last step does, unless it has nothing to give.
  bool reveals(int step) const override { return step == count_hints(); }
  void save(Link& link) const final;
  Moves moves() const final { return actions_; }
  Outcome outcome() const final { return {.is_over = is_solved_, .wrong_answers = wrong_answers_}; }
  void report(Json& state) const final;
  bool has_work() const final { return !actions_.empty() || !draft().empty(); }
  std::vector<Award> earn(const Storage& stored) final;
  void write_verdict(const Catalogue& strings, Verdict& verdict) final;
  const Task* task() const final { return this; }
  float pause() const override { return lingering_; }

 protected:
  explicit Task(const Posing& posing)
      : game_(posing.fields.link().game), kind_(posing.kind), seed_(posing.seed) {}

  // Writes the keys that its constructor reads, with the numbers that it has.
  virtual void save_question(Link& link) const = 0;
  // Never called once it is solved, nor during a pause, which only holds back what is shown. `action` is in
  // lower case.
  virtual Result<Mark> mark(std::string_view action) = 0;
  // Returns false for a text that draft() cannot have given.
  virtual bool restore_draft(std::string_view /*text*/) { return false; }
  // What its board has sent as an edit: by default the new draft.
  virtual void change(std::string_view text) { restore_draft(text); }
  // Takes a wrong answer off the stage. A hint does that too, since it is drawn on the question.
  virtual void try_again() {}
  void give_hint(int /*step*/) override { try_again(); }
  // Its own buttons, while it is unsolved, and a press of one that makes no move: by default Try again.
  virtual Offers offers(const Catalogue& /*strings*/) const { return {}; }
  virtual Upshot choose(std::string_view /*id*/) {
    try_again();
    return {};
  }
  // Pauses for so many milliseconds, so that the action being marked can be seen.
  void linger(float time) { lingering_ = time; }
  bool is_lingering() const { return lingering_ > 0; }
  void go_on() override { lingering_ = 0; }
  virtual Tone tone() const { return Tone::calm; }
  // What the stage shows, or what has just happened there, for a screen reader.
  virtual std::string news(const Catalogue& /*strings*/) const { return {}; }
  // By default the string `hint`, and then the answer.
  virtual int count_hints() const { return 2; }
  std::string hint(const Catalogue& strings, int step) const override {
    return step == 1 ? say(strings, "hint") : answer(strings);
  }
  Prompt describe(const Catalogue& strings) const override;

  // The string <game>.<key>, or else <key>.
  std::string say_own(const Catalogue& strings, std::string_view key, Arguments arguments = {}) const;
  // For an action that this kind of task does not have.
  static Phrase unknown(std::string_view action) {
    return Phrase("task.bad_action", {{"move", excerpt(action)}});
  }

 private:
  Problem play(std::string_view move) final;
  bool edit(std::string_view text) final;

  // level.cpp
  Upshot press(std::string_view id, uint32_t seed) final;
  Offers ways_on(const Catalogue& strings) const;
  // The link of the task that was set, which a twin may have replaced, and with it the level.
  Link set_link() const { return set_ ? *set_ : link(); }
  std::unique_ptr<Task> dealt_again(uint32_t seed, bool as_twin) const;
  // Of a level or a day's puzzle.
  Award tick_award() const;
  // Some of a level's work came with its link, and it has no tick yet.
  bool owes_own_work() const;
  // Solved, and shown to be.
  bool is_done() const { return is_solved_ && pause() == 0; }

  std::string game_;
  std::string_view kind_;
  uint32_t seed_;
  Actions actions_;
  bool is_solved_ = false;
  // The last action was a wrong answer, and nothing has been changed since.
  bool has_missed_ = false;
  float lingering_ = 0;
  int wrong_answers_ = 0;
  std::optional<int> first_slip_;
  Course course_;
  std::optional<Link> set_;
  bool is_borrowed_ = false;
};

// Hands an answer over, with the id task/check. Without an action it is disabled.
Offer check_offer(const Catalogue& strings, std::string action);
// After a wrong answer: task/again.
Offer again_offer(const Catalogue& strings, Offer::Weight weight = Offer::Weight::next,
                  Icon icon = Icon::fresh);

// Opens both the view `task` and the view `path`.
std::unique_ptr<Activity> open_tasks(const Start& start);
// level_screen.cpp
std::unique_ptr<Activity> open_level_screen(const Start& start, Opener open);

}  // namespace kavics
