#pragma once

#include "games/dobble/view/draft.h"
#include "ui/activity.h"
#include "ui/widgets/flow.h"

namespace kavics::dobble {

// The Make view: a preview on the stage, and beside it the symbols, the printing and the kept decks.
// maker.cpp deals with the page, and each maker_*.cpp draws one part.
class Maker : public Activity {
 public:
  explicit Maker(const Start& start) : draft_(Recipe::read(start.fields, start.seed)) {}

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override { recipe().write(link); }
  void report(Report& report) const override;
  bool is_busy() const override { return draft_.cards().is_busy(); }
  void work() override { draft_.cards().work(); }

 private:
  static constexpr std::string_view kChooserId = "dobble/import";
  enum class Part : uint8_t { symbols, print, decks };
  struct Progress {
    std::string task;  // "import" or "pdf"; empty for none
    float share = 0;
  };

  const Recipe& recipe() const { return draft_.recipe(); }
  void note(const Problem& problem);
  void hear(Ui& ui, const Message& message);
  void add_pictures(Ui& ui, std::string_view names);
  void open_link(Ui& ui, std::string_view address);
  void print(Ui& ui);
  void show_footer(Ui& ui, Rect rect);

  void show_stage(Ui& ui, Rect stage);
  void show_notices(Ui& ui, Rect& stage);
  void show_cards(Ui& ui, Rect rect);
  void show_symbols(Ui& ui, Rect rect);

  void show_panel(Ui& ui, Rect rect);
  static void quote_row(Ui& ui, Flow& flow, std::string_view id, Role role, std::string_view text);
  void edit_words(Ui& ui, Flow& flow);
  void edit_reading(Ui& ui, Flow& flow);
  void edit_size(Ui& ui, Flow& flow, Recipe& edited);
  void edit_print(Ui& ui, Flow& flow, Recipe& edited);
  void show_shelf(Ui& ui, Flow& flow);

  Draft draft_;
  Part part_ = Part::symbols;
  bool shows_symbols_ = false;
  bool has_begun_ = false;
  std::vector<Phrase> notices_;
  Progress progress_;
  bool laying_out_ = false;         // for the PDF
  std::vector<std::string> shelf_;  // the links of the kept decks, newest first
  std::string removed_;
};

}  // namespace kavics::dobble
