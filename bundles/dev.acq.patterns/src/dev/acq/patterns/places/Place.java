package dev.acq.patterns.places;

/**
 * One place in one instance.
 *
 * @param cells positions in the array, row by row
 * @param partners for places of pairs, the other cell of each; else the cells again
 * @param parameters what the generators were bound to
 */
public record Place(int[] cells, int[] partners, int[] parameters) {}
