#pragma once

#include "games/dobble/view/draft.h"
#include "ui/activity.h"
#include "ui/widgets/flow.h"

namespace kavics::dobble {

// The Make view: a preview on the stage, and beside it the symbols, the printing and the kept decks.
// maker.cpp deals with the page, and each maker_*.cpp draws one part.
class Maker : public Activity {
 public:
  explicit Maker(const Start& start)
      : storage_(start.storage), draft_(Recipe::read(start.fields, start.seed), !start.is_embedded) {}

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override { recipe().write(link); }
  void report(Report& report) const override;
  void lead_to(Link& destination) const override;
  bool is_busy() const override { return draft_.cards().is_busy(); }
  void work() override { draft_.cards().work(); }

 private:
  static constexpr std::string_view kChooserId = "dobble/import";
  enum class Part : uint8_t { symbols, print, decks };
  struct Progress {
    std::string task;  // "import" or "pdf"; empty for none
    float share = 0;
  };

  struct KeptDeck {
    std::string id;
    std::string link;
    std::string title;
  };

  const Recipe& recipe() const { return draft_.recipe(); }
  void note(const Problem& problem);
  void hear(Ui& ui, const Message& message);
  void add_pictures(Ui& ui, std::string_view lines);
  void name_pictures(Ui& ui, std::string_view lines);
  void swap_picture(Ui& ui, const std::string& old_name, const std::string& new_name);
  void open_link(Ui& ui, std::string_view address);
  void print(Ui& ui);
  Link game_link() const;
  void show_footer(Ui& ui, Rect rect);

  void show_stage(Ui& ui, Rect stage);
  void show_title(Ui& ui, Rect& stage);
  void show_notices(Ui& ui, Rect& stage);
  void show_cards(Ui& ui, Rect rect);
  void show_symbols(Ui& ui, Rect rect);

  void show_panel(Ui& ui, Rect rect);
  static void quote_row(Ui& ui, Flow& flow, std::string_view id, Role role, std::string_view text);
  static std::string title_of(const Ui& ui, const Recipe& recipe);
  void edit_words(Ui& ui, Flow& flow);
  void choose_encoding(Ui& ui, Flow& flow);
  void show_predecessor(Ui& ui, Flow& flow);
  void ask_question(Ui& ui, Flow& flow, const Question& question);
  void edit_pictures(Ui& ui, Flow& flow);
  void edit_size(Ui& ui, Flow& flow, Recipe& edited);
  void edit_print(Ui& ui, Flow& flow, Recipe& edited);
  void hear_shelf(const Ui& ui, const Message& message);
  void open_blank(Ui& ui);
  void show_shelf(Ui& ui, Flow& flow);
  void show_kept(Ui& ui, Flow& flow, int index);
  static void show_ready(Ui& ui, Flow& flow);

  Storage& storage_;
  Draft draft_;
  Part part_ = Part::symbols;
  bool shows_symbols_ = false;
  bool has_begun_ = false;
  std::vector<Phrase> notices_;
  Progress progress_;
  bool laying_out_ = false;  // for the PDF
  // The names of the list files that are not Unicode, and how they read in each code page.
  std::string undecoded_;
  WordList encodings_;
  std::string encoding_;
  std::vector<KeptDeck> shelf_;  // newest first
  std::string open_id_;
  std::vector<std::string> removed_;  // links
};

}  // namespace kavics::dobble
