#pragma once

#include "app/lesson/views.h"
#include "app/lesson/work.h"
#include "ui/widgets/flow.h"

namespace kavics::lesson {

// A pupil's way through a lesson: the title page, and then each item's own screen under the lesson's bar.
class Lesson final : public LessonView {
 public:
  explicit Lesson(const Start& start);

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override;
  void report(Report& report) const override;
  Problem play(std::string_view move) override;
  void settle() override;
  bool is_busy() const override { return open_ && open_->activity().is_busy(); }
  void work() override { open_->activity().work(); }
  void page_hidden() override;
  bool has_own_bar() const override { return work_.number > 0; }

 private:
  struct Posed {
    // Unanswered.
    Link link;
    bool is_solved = false;
  };

  // Poses every item for this pupil, and takes in what the device has kept.
  Problem begin(Work work);
  Problem pose(int number);
  void take_kept(int number, const Work& kept);
  void go_to(int number);
  void rename(const std::string& name);
  // Of the open item.
  Answer& answer() { return work_.answers[work_.number - 1]; }
  void note_screen();
  void note(const Answer& next);
  void keep();
  int score() const;
  bool is_task(int number) const { return plan_.item(number).kind == Item::Kind::task; }

  // lesson_screen.cpp
  void show_title_page(Ui& ui, Rect area);
  void show_names(Ui& ui, Flow& flow);
  // These return the item to go to.
  int show_bar(Ui& ui, Rect bar) const;
  int follow_clicker(Ui& ui) const;
  int show_screen(Ui& ui, Rect area);
  void draw_progress(Ui& ui, Rect rect) const;
  void show_words(Ui& ui, Rect area);

  Plan plan_;
  // Its keys, which never change.
  Link plan_link_;
  KeptWork kept_;
  bool has_hints_;
  // A hand-in: it can be played on, but stays as it was.
  bool is_replay_;
  Work work_;
  std::vector<Posed> posed_;
  std::optional<ItemScreen> open_;
  // The link cannot hold the last change.
  bool is_full_ = false;
  bool is_sentence_long_ = false;
  int told_score_ = 0;
  std::string typed_names_[2];
};

}  // namespace kavics::lesson
