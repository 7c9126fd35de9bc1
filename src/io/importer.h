#pragma once

#include <expected>
#include <memory>

#include "io/open/request.h"

namespace shadelab {

/// The one way to open a model. It chooses among the files, unpacks them, finds their side files and words
/// every warning and refusal. Its host only supplies bytes:
///
///     while (importer.next().need != Need::Nothing) importer.reply() = answer(importer.request());
class Importer {
public:
    Importer(Selection selection, ImportOptions options);
    ~Importer();

    /// Takes the reply to the last request, and works until it needs something else or is done.
    const Request& next();

    const Request& request() const;
    Reply& reply();

    /// Once it is done.
    std::expected<ImportedModel, ImportFailure> takeResult();

    /// The names of the side files whose absence a warning or the refusal tells of.
    std::vector<std::string> listMissing() const;
    const std::vector<SideFileUse>& sideFileUses() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace shadelab
