package dev.acq.analysis.predict;

/**
 * How to fill in a table.
 *
 * @param leastConfidence from 0 to 1; a cell stays as it is where Acq is less sure
 * @param mend whether to correct the suspicious cells too
 * @param addColumns whether to add a column for each variable that the table lacks
 * @param explain whether to add columns with confidences, other possible values and reasons
 */
public record FillOptions(
    double leastConfidence, boolean mend, boolean addColumns, boolean explain) {}
