#pragma once

// tinyobjloader reads clean OBJ and MTL text, and misreads the rest without a word: a decimal comma
// ends a number, "nan" is 0, a keyword in capitals is skipped. These find such lines and mend them.

#include <streambuf>
#include <string>
#include <string_view>

namespace shadelab {

/// Lets tinyobjloader's streams read text in place.
class TextBuffer : public std::streambuf {
public:
    void show(std::string_view text) {
        char* start = const_cast<char*>(text.data());  // A stream that only reads never writes here.
        setg(start, start, start + text.size());
    }
    const char* position() const { return gptr(); }
};

/// The length of the whole lines at the start of `text` that need no mending: v, vt, vn and f with
/// plain numbers, which is nearly all of a large file.
size_t measurePlainLines(std::string_view text);

/// How many lines start with `v` or `f`, and a blank.
struct StatementCounts {
    size_t vertices = 0, faces = 0;
};

StatementCounts countStatements(std::string_view text);

struct Statement {
    std::string keyword;  ///< In lower case.
    std::string rest;     ///< Trimmed.
};

/// Removes one statement from `text`: a line, joined to those that follow a closing backslash.
Statement takeStatement(std::string_view& text);

/// Without a "# comment" at its end.
std::string_view dropComment(std::string_view text);

/// Likewise, but a # that comes before any extension is part of the file's name.
std::string_view dropCommentAfterFile(std::string_view text);

/// The numbers of a statement, each after a space and as tinyobjloader reads them. What is not a
/// finite number becomes infinity.
std::string mendNumbers(std::string_view numbers);

/// The whole statement, "f" and its corners between single spaces.
std::string mendFace(std::string_view corners);

size_t countWords(std::string_view text);

}  // namespace shadelab
