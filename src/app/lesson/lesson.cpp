// Which item is open, and what the pupil has done. lesson_screen.cpp shows it.
#include "app/lesson/lesson.h"

namespace kavics::lesson {
namespace {

// Left free for the options, and for a hand-in's own keys.
constexpr int kRoomForWork = kLongestLink - 100;

}  // namespace

Lesson::Lesson(const Start& start)
    : plan_(Plan::read(start.fields)),
      plan_link_(plan_.checked_link("play")),
      kept_(start.storage, plan_),
      has_hints_(start.hints),
      is_replay_(kReplay.read<bool>(start.fields) || start.fields.has(kSum)) {
  if (plan_.items.empty()) start.fields.refuse(Phrase("lesson.no_items"));
  Work work = Work::read(start.fields, plan_);
  if (start.fields.problem()) return;
  if (const std::optional<Work> kept = kept_.find(work.name); kept && !work.name.empty() && !is_replay_) {
    if (!start.fields.has("item") && work.is_empty()) work.number = std::max(kept->number, 1);
  }
  if (const Problem problem = begin(std::move(work))) start.fields.refuse(*problem);
}

Problem Lesson::begin(Work work) {
  work_ = std::move(work);
  posed_.assign(plan_.count(), {});
  const std::optional<Work> kept = work_.name.empty() || is_replay_ ? std::nullopt : kept_.find(work_.name);
  for (int number = 1; number <= plan_.count(); ++number) {
    if (Problem problem = pose(number)) return problem;
    if (kept) take_kept(number, *kept);
  }
  told_score_ = score();
  go_to(work_.number);
  return std::nullopt;
}

Problem Lesson::pose(int number) {
  if (!plan_.item(number).has_screen()) return std::nullopt;
  const Link start = plan_.link_of(number, work_.name);
  const Result<ItemScreen> screen = ItemScreen::open(work_.resumed(plan_, number, start));
  if (!screen) return screen.problem();
  const Task* task = screen->task();
  posed_[number - 1] = task ? Posed{task->link(), task->is_solved()} : Posed{start};
  return std::nullopt;
}

// The device has the latest work of all its tabs. A link is further on only if it comes from another device.
void Lesson::take_kept(int number, const Work& kept) {
  Answer& own = work_.answers[number - 1];
  const Answer before = own;
  const Answer& other = kept.answers[number - 1];
  const bool is_further = is_task(number)
                              ? own.text.size() > other.text.size() && own.text.starts_with(other.text)
                              : other == Answer();
  if (is_further || other == own) return;
  own = other;
  if (pose(number)) own = before;
}

void Lesson::go_to(int number) {
  work_.number = number;
  open_.reset();
  is_full_ = is_sentence_long_ = false;
  if (number == 0) {
    typed_names_[0] = work_.name;
    typed_names_[1].clear();
    return;
  }
  if (const std::optional<Work> kept = is_replay_ ? std::nullopt : kept_.find(work_.name))
    take_kept(number, *kept);
  const Item& item = plan_.item(number);
  if (!item.has_screen()) return;
  Link link = work_.resumed(plan_, number, posed_[number - 1].link);
  if (item.kind != Item::Kind::figure) kHints.write(link, !has_hints_ || !item.has_hints);
  Result<ItemScreen> screen = ItemScreen::open(link);
  // Only a link at the very limit of length can fail here, after pose() has opened it.
  if (!screen) return;
  open_.emplace(std::move(*screen));
  settle();
  // What was played before is no news to a portal.
  Host unheard;
  if (Record* record = open_->screen().record()) record->keep(unheard);
}

void Lesson::rename(const std::string& name) {
  const std::string before = std::exchange(work_.name, name);
  kept_.forget(before);
  kept_.keep(work_);
  go_to(1);
}

void Lesson::note_screen() {
  if (!open_) return;
  const Link position = open_->screen().position();
  const Task* task = open_->task();
  if (!task) {
    const bool is_touched = !answer().state.empty() || !open_->screen().report().moves.empty() ||
                            position.find("shown") != nullptr;
    return note({.state = is_touched ? position.text() : ""});
  }
  const Fields fields(position);
  note({fields.exact(kMoves.name), open_->screen().record()->help().hints, fields.exact(kDraft.name)});
  if (!is_full_ && !is_replay_) posed_[work_.number - 1].is_solved = task->is_solved();
}

void Lesson::note(const Answer& next) {
  if (is_replay_ || next == answer()) return;
  const Answer before = std::exchange(answer(), next);
  Link whole{"lesson", "play"};
  save(whole);
  is_full_ = count_of(whole.text()) > kRoomForWork;
  if (is_full_) {
    answer() = before;
    return;
  }
  keep();
}

// Only the open item is this tab's to write.
void Lesson::keep() {
  if (is_replay_ || work_.number == 0) return;
  Work merged = kept_.find(work_.name).value_or(work_);
  for (int i = 0; i < plan_.count(); ++i) {
    if (i + 1 == work_.number || merged.answers[i] == Answer()) merged.answers[i] = work_.answers[i];
  }
  merged.number = work_.number;
  kept_.keep(merged);
}

int Lesson::score() const {
  int tasks = 0;
  int solved = 0;
  for (int number = 1; number <= plan_.count(); ++number) {
    tasks += is_task(number) ? 1 : 0;
    solved += posed_[number - 1].is_solved ? 1 : 0;
  }
  return tasks == 0 ? 0 : (100 * solved + tasks / 2) / tasks;
}

void Lesson::save(Link& link) const {
  link.fields = plan_link_.fields;
  work_.write(link);
  kReplay.write(link, is_replay_);
}

void Lesson::report(Report& report) const {
  std::vector<std::string> tasks;
  std::vector<std::string> solved;
  for (int number = 1; number <= plan_.count(); ++number) {
    if (!is_task(number)) continue;
    tasks.push_back(posed_[number - 1].link.text());
    solved.emplace_back(posed_[number - 1].is_solved ? "true" : "false");
  }
  Json json;
  json.raw("tasks", Json::texts(tasks)).raw("solved", Json::array(solved)).number("score", score());
  json.number("item", work_.number).number("items", plan_.count());
  if (open_) {
    open_->activity().report(report);
    json.text("open", open_->screen().position().text());
  }
  report.extras.raw("lesson", json.str());
}

Problem Lesson::play(std::string_view move) {
  if (!open_) return Activity::play(move);
  if (Problem problem = open_->activity().play(move)) return problem;
  settle();
  note_screen();
  return std::nullopt;
}

void Lesson::settle() {
  if (open_) open_->activity().settle();
}

void Lesson::page_hidden() {
  if (open_) open_->activity().page_hidden();
}

std::unique_ptr<Activity> open_lesson(const Start& start) { return std::make_unique<Lesson>(start); }

}  // namespace kavics::lesson
