#include "duel/duel_explorer.h"

namespace kavics {

void DuelExplorer::introduce(Ui& ui, Flow& flow, const std::string& key, Font font) const {
  const std::string own = concat({key, ".own"});
  const bool follows = !variant().is_standard() && ui.catalogue.has(own);
  if (!variant().is_standard())
    flow.prompt(follows ? ui.say("variant.followed", {{"rule", variant().sentence(ui)}})
                        : ui.say("variant.ignored"));
  flow.text(variant().say(ui, Phrase(follows ? own : key)), font);
}

}  // namespace kavics
