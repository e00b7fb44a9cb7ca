/** For a stream's browser source or a TV: nothing to press, and the camera always follows. */
export const isBare = new URLSearchParams(location.search).has("bare");
