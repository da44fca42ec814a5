#include "app/lesson/plan.h"
#include "app/lesson/views.h"
#include "ui/widgets/button.h"

namespace kavics::lesson {
namespace {

class Draft final : public LessonView {
 public:
  explicit Draft(const Start& start) : link_(start.fields.link()) {
    Plan::read(start.fields);
    for (const Key* option : kOptionKeys) link_.erase(option->name);
  }

  // Seen only while the editor loads, or if it could not.
  void show(Ui& ui, Rect area) override {
    const std::string words = ui.say("lesson.edit");
    if (button(ui, Rect::around(area.centre(), button_width(ui, words), kButtonHeight),
               {"lesson/edit", words}))
      ui.host.request("teacher", Json().text("page", "editor"));
  }
  void save(Link& link) const override { link.fields = link_.fields; }
  bool has_own_bar() const override { return false; }

 private:
  Link link_;
};

}  // namespace

std::unique_ptr<Activity> open_draft(const Start& start) { return std::make_unique<Draft>(start); }

}  // namespace kavics::lesson
