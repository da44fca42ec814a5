// Which item is open, and what the pupil has done. lesson_screen.cpp shows it.
#include "app/lesson/lesson.h"

namespace kavics::lesson {
namespace {

// Left free for the options, and for a hand-in's own keys.
constexpr int kRoomForWork = kLongestLessonLink - 200;
constexpr Key kPreview = Key::flag("preview", Key::Role::personal);
// Work that does not fit the lesson is left out. An LMS may hold work on a package that has been replaced.
constexpr Key kLenient = Key::flag("lenient", Key::Role::personal);

Work without_states(Work work) {
  for (Answer& answer : work.answers) answer.state = {};
  work.open = {};
  return work;
}

}  // namespace

Lesson::Lesson(const Start& start)
    : plan_(Plan::read(start.fields)),
      storage_(start.storage),
      is_checked_(start.fields.has(kCheck) || start.fields.has(kSum)),
      has_hints_(start.hints),
      is_replay_(kReplay.read<bool>(start.fields) || start.fields.has(kSum)),
      is_preview_(kPreview.read<bool>(start.fields)),
      attempt_(read_id(start.fields, "attempt")),
      author_(Author::read(start.fields)),
      standings_(plan_.count()),
      is_marked_(plan_.count()) {}

void Lesson::finish_opening(const Start& start, Host& host) {
  host_ = &host;
  Fields& fields = start.fields;
  if (plan_.items.empty()) fields.refuse(Phrase("lesson.no_items"));
  const bool is_lenient = kLenient.read<bool>(fields);
  const auto linked_item =
      static_cast<int>(fields.number("item", 0, is_lenient ? kMostItems : plan_.count(), 1));
  const Work brought = author_.name.empty() ? Work() : by_item(Work::read(fields), plan_, author_.name);
  if (fields.problem()) return;

  work_ = brought;
  for (int number = 1; number <= plan_.count(); ++number) {
    if (!is_checked_ && plan_.item(number).has_screen() && !is_task(number) && has_game(number)) {
      const Result<ItemScreen> screen = ItemScreen::open(plan_.item(number).link_for(""));
      if (!screen) fields.refuse(screen.problem());
    }
    mark(number);
    const Standing& standing = standings_[number - 1];
    const bool is_bad_item = standing.task.game.empty();
    if (standing.problem && (is_bad_item ? !is_checked_ : !is_lenient)) fields.refuse(*standing.problem);
  }
  if (fields.problem()) return;
  told_score_ = score();

  // The page round an embed has been reloaded, and has given the lesson's first link again.
  const bool resumes = start.is_embedded && author_.name.empty() && has_title_page() &&
                       !storage_.read(entry(plan_.name())).empty();
  const Player player = resumes || !is_kept() ? storage_.player() : player_in_link(start.is_embedded);
  if (is_kept() && may_be_another_child(player)) {
    ask_about_link(player);
    return;
  }
  if (resumes || is_kept()) {
    storage_.belong_to(player);
    const bool is_dealt_anew = author_.name != player.name && plan_.has_own_numbers;
    author_ = {player.name, player.id};
    for (int number = 1; is_dealt_anew && number <= plan_.count(); ++number) mark(number);
    take_in(stored_work());
  }
  const int least = has_title_page() ? 0 : 1;
  const bool is_placed = fields.has("item") || !brought.answers.empty();
  go_to(author_.name.empty() ? least
        : is_placed          ? std::clamp(linked_item, least, plan_.count())
                             : last_open());
}

std::string Lesson::entry(std::string_view lesson) const {
  return concat({"lesson/", lesson, attempt_.empty() ? "" : "-", attempt_});
}

Work Lesson::work_of(const Player& player) const {
  const auto read = [&](std::string_view lesson, const std::vector<std::string>& keys) {
    return by_item(Work::read(storage_.store().read(player.folder() + entry(lesson))), plan_, player.name,
                   keys);
  };
  Work work = read(plan_.name(), plan_.keys);
  if (const std::optional<Plan::Origin> origin = plan_.origin()) work.merge(read(origin->name, origin->keys));
  return work;
}

bool Lesson::take_in(const Work& other) {
  const Work before = work_;
  work_.merge(other);
  bool has_changed_open_item = false;
  for (int number = 1; number <= plan_.count(); ++number) {
    const Answer earlier = before.answer(plan_.key(number));
    if (answer(number) == earlier) continue;
    mark(number);
    if (number == number_ && answer(number) != earlier) has_changed_open_item = true;
  }
  return has_changed_open_item;
}

// An attempt that does not fit is left out, so that it cannot get into the address and have that refused.
void Lesson::mark(int number) {
  is_marked_[number - 1] = is_task(number) && has_game(number);
  if (!is_marked_[number - 1]) return;
  Standing& standing = standings_[number - 1];
  standing = standing_of(links_of(plan_, number, answer(number), author_.name));
  const auto own = std::ranges::find(work_.answers, plan_.key(number), &Answer::item);
  if (!standing.problem || own == work_.answers.end() || own->attempts.empty()) return;
  const Problem problem = standing.problem;
  for (int i = count_of(standing.refused); i-- > 0;)
    own->attempts.erase(own->attempts.begin() + standing.refused[i]);
  standing = standing_of(links_of(plan_, number, *own, author_.name));
  standing.problem = problem;
}

void Lesson::begin(const Player& player, const Work& brought) {
  Players(storage_.store()).choose(player);
  storage_.belong_to(player);
  author_ = {player.name, player.id};
  work_ = stored_work();
  work_.merge(brought);
  is_link_in_doubt_ = false;
  for (int number = 1; number <= plan_.count(); ++number) mark(number);
  go_to(last_open());
  keep();
}

void Lesson::go_to(int number) {
  number_ = number;
  overlong_.clear();
  namesakes_.clear();
  typed_names_[0] = author_.name;
  typed_names_[1].clear();
  has_typed_ = false;
  open_item();
  write_link();
  retry_downloads();
  has_fetched_ahead_ = false;
}

void Lesson::open_item() {
  open_.reset();
  refusal_.reset();
  if (number_ == 0 || !plan_.item(number_).has_screen() || !has_game(number_)) return;
  const Item& item = plan_.item(number_);
  const Answer own = answer(number_);
  Link start = item.link_for("");
  Link left = start;
  seen_ = {{plan_.deal_of(number_, author_.name)}};
  if (is_task(number_)) {
    mark(number_);
    const Standing& standing = standings_[number_ - 1];
    if (!own.attempts.empty()) seen_.attempt = own.attempts[standing.best];
    seen_.attempt.is_revealed = !standing.is_solved && own.is_revealed(seen_.attempt);
    left = start = link_with(item, seen_.attempt, own.hints);
    kDraft.write_text(left, own.state.text);
  } else if (const Link state = Link::of_fragment(own.state.text);
             state.game == start.game && state.view == start.view) {
    left = state;
  }
  // A draft may belong to another attempt than the one that is shown.
  for (Link link : {left, start}) {
    if (item.kind != Item::Kind::figure) kHints.write(link, !has_hints_ || !item.has_hints);
    Result<ItemScreen> screen = ItemScreen::open(link);
    refusal_ = screen ? Problem() : screen.problem();
    if (!screen) continue;
    open_.emplace(std::move(*screen));
    open_->activity().settle();
    // Moves that came with the link fire no events.
    Host unheard;
    if (Record* record = open_->screen().record()) record->keep(unheard);
    seen_ = look();
    return;
  }
}

Lesson::Seen Lesson::look() const {
  const Link position = open_->screen().position();
  if (!open_->task()) {
    // Any change to a figure is work, such as an invented piece. A game has none until its first move.
    const bool is_work = plan_.item(number_).kind == Item::Kind::figure ||
                         !answer(number_).state.text.empty() || !open_->screen().report().moves.empty();
    return {.state = is_work ? position.text() : ""};
  }
  const Fields fields(position);
  const Help help = open_->screen().record()->help();
  // The teacher may have set a twin, which is then no twin of the pupil's.
  const std::string twin = fields.exact(kTwin.name);
  const bool is_set = twin == Fields(plan_.item(number_).link).exact(kTwin.name);
  return {{seen_.attempt.deal, is_set ? "" : twin, fields.exact(kMoves.name), help.is_revealed},
          help.hints,
          fields.exact(kDraft.name)};
}

void Lesson::note_screen() {
  if (!open_ || is_replay_) return;
  const Seen before = std::exchange(seen_, look());
  if (seen_ == before) return;
  const bool is_behind = is_kept() && take_in(stored_work());

  Answer next = answer(number_);
  Attempt attempt = seen_.attempt;
  // Another tab may have shown the answer.
  attempt.is_revealed = attempt.is_revealed || next.is_revealed(attempt);
  next.add(attempt);
  next.hints = std::min(next.hints + std::max(seen_.hints - before.hints, 0), kMostCounted);
  next.state.set(seen_.state);
  work_.add(next);
  if (const Task* task = open_->task()) {
    Standing& standing = standings_[number_ - 1];
    standing.is_solved = standing.is_solved || (task->is_solved() && !attempt.is_revealed);
    standing.is_revealed = standing.is_revealed || attempt.is_revealed;
    standing.tries = std::max(standing.tries, task->tries());
    standing.task = task->link();
    const bool has_acted = !task->actions().empty() && attempt.text != before.attempt.text;
    const std::optional<Award> award =
        has_acted && is_kept() && !attempt.is_revealed ? task->best_in(storage_) : std::nullopt;
    if (award) storage_.write(award->key, award->value);
  }
  if (is_behind) open_item();
  keep();
}

void Lesson::note_sentence(std::string_view typed) {
  if (is_replay_) return;
  if (is_kept()) take_in(stored_work());
  const std::string_view fitting = first_letters(typed, kLongestSentence);
  overlong_ = fitting.size() < typed.size() ? typed : "";
  Answer next{.item = plan_.key(number_), .edits = answer(number_).edits + 1};
  next.add({.text = std::string(fitting)});
  work_.add(next);
  keep();
}

void Lesson::keep() {
  if (number_ > 0) work_.open.set(plan_.key(number_));
  if (is_kept()) storage_.write(entry(plan_.name()), work_.stored());
  write_link();
}

void Lesson::write_link() {
  // A new link tells the page round an embed of the score, and is what Hand in takes.
  if (is_behind() && !link_.fields.empty()) return;
  const auto link_of = [this](const Work& work) {
    Link link = plan_.checked_link("play");
    author_.write(link);
    if (!attempt_.empty()) link.set("attempt", attempt_);
    if (!author_.name.empty() && number_ != 1) link.set("item", number_);
    by_place(work, plan_, author_.name).write(link);
    kPreview.write(link, is_preview_);
    kReplay.write(link, is_replay_);
    return link;
  };
  link_ = link_of(work_);
  // The store still has them.
  if (count_of(link_.text()) > kRoomForWork) link_ = link_of(without_states(work_));
}

void Lesson::store_changed() {
  if (!is_kept()) return;
  if (const std::optional<Player> player = Players(storage_.store()).find(author_.id)) {
    storage_.belong_to(*player);
    if (!plan_.has_own_numbers && !player->name.empty()) author_.name = player->name;
  }
  if (take_in(stored_work())) open_item();
  write_link();
}

int Lesson::score() const {
  int tasks = 0;
  int solved = 0;
  for (int number = 1; number <= plan_.count(); ++number) {
    tasks += is_task(number) ? 1 : 0;
    solved += standings_[number - 1].is_solved ? 1 : 0;
  }
  return tasks == 0 ? 0 : (100 * solved + tasks / 2) / tasks;
}

void Lesson::report(Report& report) const {
  std::vector<std::string> tasks;
  std::vector<std::string> solved;
  std::vector<std::string> shown;
  std::vector<std::string> tried;
  std::vector<std::string> answers;
  const auto flag = [](bool value) { return value ? "true" : "false"; };
  for (int number = 1; number <= plan_.count(); ++number) {
    if (!is_task(number) && plan_.item(number).kind != Item::Kind::question) continue;
    const Standing& standing = standings_[number - 1];
    const Answer own = answer(number);
    Json json;
    json.text("item", plan_.key(number).substr(1)).number("number", number).text("text", own.sentence());
    answers.push_back(
        json.text("kind", is_task(number) ? "task" : "question").flag("solved", standing.is_solved).str());
    if (!is_task(number)) continue;
    // An item's own link opens the same task as the one that its game would write.
    const bool is_posed = !standing.task.game.empty();
    const std::string deal = must_be_marked(number) ? "" : plan_.deal_of(number, author_.name);
    tasks.push_back((is_posed ? standing.task : plan_.item(number).link_for(deal)).text());
    solved.emplace_back(flag(standing.is_solved));
    shown.emplace_back(flag(standing.is_revealed));
    tried.emplace_back(flag(standing.tries > 0 || standing.is_revealed));
  }
  Json json;
  json.raw("tasks", Json::texts(tasks)).raw("solved", Json::array(solved)).number("score", score());
  json.number("item", number_).number("items", plan_.count());
  json.raw("shown", Json::array(shown)).raw("tried", Json::array(tried)).raw("answers", Json::array(answers));
  json.text("work", without_states(work_).stored());
  if (open_) {
    open_->activity().report(report);
    json.text("open", open_->screen().position().text());
  }
  report.extras.raw("lesson", json.str());
}

Problem Lesson::play(std::string_view move) {
  catch_up();
  if (is_behind() || (number_ > 0 && !has_game(number_))) return Phrase("app.no_game_code");
  if (!open_) return Activity::play(move);
  if (Problem problem = open_->activity().play(move)) return problem;
  settle();
  note_screen();
  return std::nullopt;
}

void Lesson::settle() {
  if (open_) open_->activity().settle();
  if (std::exchange(has_arrived_, true) || !is_kept()) return;
  Players(storage_.store()).choose(storage_.player());
  keep();
}

void Lesson::page_hidden() {
  if (open_) open_->activity().page_hidden();
}

std::unique_ptr<Activity> open_lesson(const Start& start) { return std::make_unique<Lesson>(start); }

}  // namespace kavics::lesson
