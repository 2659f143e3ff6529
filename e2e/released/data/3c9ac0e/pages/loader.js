window.loaderRan = true;
