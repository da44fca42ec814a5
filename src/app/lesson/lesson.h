#pragma once

#include "app/lesson/marking.h"
#include "app/lesson/places.h"
#include "app/lesson/views.h"
#include "ui/widgets/flow.h"

namespace kavics::lesson {

inline constexpr int kLongestSentence = 1000;

// A pupil's way through a lesson: the title page, and then each item's own screen under the lesson's bar.
class Lesson final : public LessonView {
 public:
  explicit Lesson(const Start& start);
  void finish_opening(const Start& start, Host& host) override;
  std::vector<Link> needs() const override;

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override { link.fields = link_.fields; }
  void report(Report& report) const override;
  Problem play(std::string_view move) override;
  void settle() override;
  bool is_busy() const override { return open_ && open_->activity().is_busy(); }
  void work() override { open_->activity().work(); }
  void page_hidden() override;
  void store_changed() override;
  bool has_own_bar() const override { return number_ > 0; }
  bool is_personal() const override { return is_kept(); }

 private:
  // What the open item's screen held when it was last looked at.
  struct Seen {
    Attempt attempt;
    int hints = 0;
    std::string state;

    bool operator==(const Seen&) const = default;
  };

  // Whether the work is a player's, and so in the store.
  bool is_kept() const { return !is_replay_ && !is_preview_ && !author_.name.empty() && !is_link_in_doubt_; }
  bool has_title_page() const { return !is_replay_ && !is_preview_ && attempt_.empty(); }
  bool is_task(int number) const { return plan_.item(number).kind == Item::Kind::task; }
  Answer answer(int number) const { return work_.answer(plan_.key(number)); }
  int score() const;

  std::string entry(std::string_view lesson) const;
  Work work_of(const Player& player) const;
  Work stored_work() const { return work_of(storage_.player()); }
  // Merges it, and marks again the tasks that it changes. Returns whether the open item is among them.
  bool take_in(const Work& other);
  void mark(int number);
  void begin(const Player& player, const Work& brought = {});
  int last_open() const { return std::max(plan_.number_of(work_.open.text), 1); }
  void go_to(int number);
  void open_item();
  Seen look() const;
  void note_screen();
  void note_sentence(std::string_view typed);
  void keep();
  void write_link();

  // loading.cpp
  bool has_game(int number) const;
  // Whether the task cannot be reported until its game has marked it.
  bool must_be_marked(int number) const;
  // Whether some work still waits for its game, so that the score may be too low.
  bool is_behind() const;
  // Marks and opens whatever has got its game since it was last tried.
  void catch_up();
  void fetch_next_item();
  void retry_downloads() const;
  void show_wait(Ui& ui, Rect area);

  // title_page.cpp
  Player player_in_link(bool is_embedded) const;
  Player newcomer_in_link() const;
  bool may_be_another_child(const Player& player) const;
  void ask_about_link(const Player& player);
  // The link's work, made to keep both sentences wherever the player has written another.
  Work beside_sentences_of(const Player& player) const;
  Player new_player(const std::string& name) const;
  std::string typed_name() const;
  void start_as(const std::string& name);
  void show_title_page(Ui& ui, Rect area);
  void show_names(Ui& ui, Flow& flow);
  void show_namesakes(Ui& ui, Flow& flow);

  // lesson_screen.cpp
  void show_item(Ui& ui, Rect area);
  // These return the item to go to.
  int show_bar(Ui& ui, Rect bar);
  int follow_clicker(Ui& ui) const;
  void show_screen(Ui& ui, Rect area);
  void draw_progress(Ui& ui, Rect rect) const;
  void show_words(Ui& ui, Rect area);

  Plan plan_;
  Storage& storage_;
  Host* host_ = nullptr;
  // The editor, or an earlier opening, has found every item sound.
  bool is_checked_;
  bool has_hints_;
  // A hand-in: it can be played on, but stays as it was.
  bool is_replay_;
  // The teacher's look at the lesson, which only its address holds.
  bool is_preview_;
  // Set by an LMS, which has also said who the pupil is. Each attempt has work of its own.
  std::string attempt_;

  Author author_;
  // By item.
  Work work_;
  // Nothing is known of a task until its game's module is there.
  std::vector<Standing> standings_;
  std::vector<bool> is_marked_;
  // The open item, or 0 for the title page.
  int number_ = 0;
  std::optional<ItemScreen> open_;
  // Why that has no screen, though its game is there.
  Problem refusal_;
  bool has_fetched_ahead_ = false;
  Seen seen_;
  Link link_;
  // Opening a link must change nothing, so what it brought is stored a moment later.
  bool has_arrived_ = false;
  int told_score_ = 0;
  // A sentence as it stands in its box, while that is longer than what is kept.
  std::string overlong_;

  std::string typed_names_[2];
  bool has_typed_ = false;
  // Those of the typed name who have work here, while the pupil is asked which she is.
  std::vector<Player> namesakes_;
  // She is asked because of the link, whose work is nobody's until she has answered.
  bool is_link_in_doubt_ = false;
};

// A card in the middle, for a page that has no board.
Rect page_card(Ui& ui, Rect area);
// Large where the font has every letter of it.
void show_user_text(Ui& ui, Flow& flow, std::string_view id, const std::string& text, Font font);

}  // namespace kavics::lesson
