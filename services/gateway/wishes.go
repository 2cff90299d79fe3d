package gateway

func (r router) wishRoutes() {}
