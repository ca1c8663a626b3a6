/** A chart that the program drew. It is put in the page, and not in an image, to take the theme. */
export function Chart({ svg }: { svg?: string | null }) {
  // The program's templates escape every value.
  return svg ? <figure class="drawing" dangerouslySetInnerHTML={{ __html: svg }} /> : null;
}
