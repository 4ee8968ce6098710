#pragma once

#include "base/message.h"

// What base/ can report. See base/message.h.
namespace duskline::msg {

DUSKLINE_MESSAGE(compressedDataDamaged, "the compressed data is damaged");
DUSKLINE_MESSAGE(compressedDataCutShort, "the compressed data is cut short");
DUSKLINE_MESSAGE(noSuchFile, "no such file");
DUSKLINE_MESSAGE(fileTooLarge, "is larger than the limit of %1 MB");
DUSKLINE_MESSAGE(isAFolder, "is a folder, not a file");
DUSKLINE_MESSAGE(notAPlainFile, "is not a plain file");
DUSKLINE_MESSAGE(cannotRead, "cannot be read: %1");
DUSKLINE_MESSAGE(cannotWriteOddFile, "cannot be written: it is not a plain file");
DUSKLINE_MESSAGE(cannotWriteReadOnly, "cannot be written: it is read-only");
DUSKLINE_MESSAGE(cannotWrite, "cannot be written: %1");
DUSKLINE_MESSAGE(needsDriveLetter, "is on a network share, which needs a drive letter");
DUSKLINE_MESSAGE(notBase64, "%1 is not a base64 digit");
DUSKLINE_MESSAGE(about, "%1: %2");
DUSKLINE_MESSAGE(atLine, "%1:%2: %3");
DUSKLINE_MESSAGE(letterCaseDiffers, "no such file (there is %1: the letter case differs)");

} // namespace duskline::msg
