#!/bin/sh
# Has LibreOffice and Chromium write the files in this folder anew, from those in sources/.
set -e
cd "$(dirname "$0")"
soffice --headless --convert-to docx sources/terms.fodt
soffice --headless --convert-to pdf sources/terms.fodt
soffice --headless --convert-to xlsx sources/questions.fods
chromium --headless --no-sandbox --no-pdf-header-footer --print-to-pdf=leaflet.pdf sources/leaflet.html
