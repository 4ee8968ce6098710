#include "editor/inspector/color_picker.h"

#include "editor/document/qt_values.h"
#include "editor/inspector/temperature.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace duskline::editor {

namespace {

int kelvinNearest(const QColor& color) {
    const double blueShare = color.blueF() / std::max(double(color.redF()), 1e-3);
    int kelvin = warmestKelvin;
    while (kelvin < coolestKelvin &&
           colorOfTemperature(kelvin).b < blueShare * colorOfTemperature(kelvin).r)
        kelvin += 100;
    return kelvin;
}

QString trackStyle() {
    QStringList stops;
    for (int i = 0; i <= 8; ++i)
        stops << QString("stop:%1 %2")
                     .arg(i / 8.0)
                     .arg(toQt(colorOfTemperature(std::lerp(warmestKelvin, coolestKelvin, i / 8.0)))
                              .name());
    return "QSlider::groove { height: 14px; border-radius: 3px; background: qlineargradient(x1:0, "
           "x2:1, " +
           stops.join(", ") +
           "); } QSlider::handle { width: 6px; margin: -3px 0; border: 1px solid white; "
           "border-radius: 3px; background: #202028; }";
}

} // namespace

ColorPicker::ColorPicker(const QColor& start, bool translucent, QWidget* parent)
    : QColorDialog(parent) {
    setOption(DontUseNativeDialog);
    setOption(ShowAlphaChannel, translucent);
    setCurrentColor(start);

    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("temperature");
    slider->setAccessibleName(tr("Colour temperature"));
    slider->setToolTip(
        tr("A candle is about 1,900 K, a bulb 2,700, the noon sun 5,500 and shade 8,000."));
    slider->setRange(warmestKelvin, coolestKelvin);
    slider->setSingleStep(100);
    slider->setPageStep(500);
    slider->setValue(kelvinNearest(start));
    slider->setStyleSheet(trackStyle());
    auto* box = new QSpinBox;
    box->setAccessibleName(slider->accessibleName());
    box->setRange(warmestKelvin, coolestKelvin);
    box->setSingleStep(100);
    box->setSuffix(" K");
    box->setValue(slider->value());
    connect(box, &QSpinBox::valueChanged, slider, &QSlider::setValue);
    connect(slider, &QSlider::valueChanged, this, [this, box](int kelvin) {
        box->setValue(kelvin);
        QColor color = toQt(colorOfTemperature(kelvin));
        color.setAlpha(currentColor().alpha());
        setCurrentColor(color);
    });

    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Temperature")));
    row->addWidget(slider, 1);
    row->addWidget(box);
    if (auto* column = qobject_cast<QBoxLayout*>(layout()))
        column->insertLayout(0, row);
}

} // namespace duskline::editor
