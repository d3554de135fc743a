package dev.acq.tables.formats;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.xssf.model.Styles;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.jspecify.annotations.Nullable;

/**
 * Spells the numbers of a workbook, the same in every locale. A cell's format says what kind of
 * value it is, but never rounds it.
 */
final class NumberFormats {
  /** What a spreadsheet shows at most. Further digits are the noise of binary arithmetic. */
  private static final MathContext DIGITS = new MathContext(15);

  private static final int DAY = 86_400;
  private static final int LAST_DAY = 2_958_465;

  /**
   * Quoted and escaped text, padding, colours and locales; but not the elapsed time {@code [h]}.
   */
  private static final Pattern DECORATION =
      Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]");

  private static final Pattern DECIMALS = Pattern.compile("\\.(0+)");

  private enum Kind {
    NUMBER,
    PERCENTAGE,
    CODE,
    DATE,
    TIME,
    DATE_AND_TIME
  }

  private record Format(Kind kind, String pattern, int decimals, boolean seconds) {}

  private final @Nullable Styles styles;
  private final boolean from1904;
  private final DataFormatter codes = new DataFormatter(Locale.ROOT);
  private final Map<Integer, Format> formats = new HashMap<>();

  NumberFormats(@Nullable Styles styles, boolean from1904) {
    this.styles = styles;
    this.from1904 = from1904;
  }

  /** As {@code 1.50}, {@code 19%}, {@code 01067}, {@code 2024-03-01} or {@code 09:30}. */
  String number(double value, int style) {
    Format format = formats.computeIfAbsent(style, this::format);
    return switch (format.kind()) {
      case NUMBER -> decimal(value, 0, format);
      case PERCENTAGE -> decimal(value, 2, format) + "%";
      case CODE ->
          value >= 0 && value == Math.rint(value)
              ? codes.formatRawCellContents(value, -1, format.pattern())
              : decimal(value, 0, format);
      case DATE, TIME, DATE_AND_TIME ->
          value >= 0 && value <= LAST_DAY ? moment(value, format) : decimal(value, 0, format);
    };
  }

  /** For the few programs that store a date as text. */
  String isoDate(String text, int style) {
    String local = text.strip().replaceFirst("Z$", "");
    if (!local.contains("-")) {
      return number(LocalTime.parse(local.replace("T", "")).toSecondOfDay() / (double) DAY, style);
    }
    LocalDateTime moment =
        local.contains("T") ? LocalDateTime.parse(local) : LocalDate.parse(local).atStartOfDay();
    return dated(
        moment.toLocalDate(),
        moment.toLocalTime().toSecondOfDay(),
        formats.computeIfAbsent(style, this::format));
  }

  private static String decimal(double value, int shift, Format format) {
    BigDecimal number =
        BigDecimal.valueOf(value).round(DIGITS).movePointRight(shift).stripTrailingZeros();
    return number.setScale(Math.max(number.scale(), format.decimals())).toPlainString();
  }

  private String moment(double days, Format format) {
    long seconds = Math.round(days * DAY);
    // Shifts that end after midnight and sums of hours pass a day, but no date is that early.
    if ((format.kind() == Kind.TIME && days < 1_000) || (days < 1 && !from1904)) {
      return clock(seconds, format);
    }
    long day = seconds / DAY;
    return dated(
        DateUtil.getLocalDateTime((double) day, from1904).toLocalDate(), seconds % DAY, format);
  }

  private static String dated(LocalDate date, long seconds, Format format) {
    return seconds == 0 && format.kind() != Kind.DATE_AND_TIME
        ? date.toString()
        : date + " " + clock(seconds, format);
  }

  private static String clock(long seconds, Format format) {
    String pattern = format.seconds() || seconds % 60 != 0 ? "%02d:%02d:%02d" : "%02d:%02d";
    return String.format(Locale.ROOT, pattern, seconds / 3600, seconds / 60 % 60, seconds % 60);
  }

  private Format format(int index) {
    XSSFCellStyle style = styles == null ? null : styles.getStyleAt(index);
    int id = style == null ? 0 : style.getDataFormat();
    String pattern =
        style == null ? "" : Objects.requireNonNullElse(style.getDataFormatString(), "");
    if (pattern.isEmpty() || pattern.startsWith("reserved")) {
      // East Asian versions of Excel have these built in, and store no pattern.
      pattern =
          id == 32 || id == 33
              ? "h:mm"
              : (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "yyyy-mm-dd" : "";
    }
    String bare =
        DECORATION
            .matcher(pattern.toLowerCase(Locale.ROOT))
            .replaceAll("")
            .replaceAll(";.*|general|am/pm", "");
    Kind kind = kind(bare);
    Matcher decimals = DECIMALS.matcher(bare);
    boolean padded = decimals.find() && !bare.contains("e");
    return new Format(kind, pattern, padded ? decimals.group(1).length() : 0, bare.contains("s"));
  }

  private static Kind kind(String bare) {
    boolean time = bare.contains("h") || bare.contains("s");
    if (bare.contains("y") || bare.contains("d") || (bare.contains("m") && !time)) {
      return time ? Kind.DATE_AND_TIME : Kind.DATE;
    } else if (time) {
      return Kind.TIME;
    }
    return bare.contains("%")
        ? Kind.PERCENTAGE
        : bare.matches("00[-0 ]*") ? Kind.CODE : Kind.NUMBER;
  }
}
